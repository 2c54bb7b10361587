import { EngineError } from "../../engine/client.js";
import { readProgress, tallyOf } from "../../storage/progress.js";
import { hintsTaken } from "../../storage/statistics.js";
import { fill, h } from "../../ui/dom.js";
import { aside, recordTable, section } from "./parts.js";

/**
 * Drills and hints by technique. The engine has the names, so they arrive a moment later.
 * @param {import("../../ui/view.js").ViewContext} context
 */
export function createTechniques({ engine, store, signal }) {
  const content = h("div");
  const listed = engine
    .call({ op: "techniques", vocabulary: "queens" }, { signal })
    .catch((error) => {
      if (!(error instanceof EngineError)) throw error;
      return null;
    });

  /** @param {import("../../storage/solves.js").Solve[]} solves */
  async function show(solves) {
    const techniques = (await listed)?.techniques;
    if (!techniques) return fill(content, aside("The list of techniques did not load."));
    const progress = readProgress(store);
    const hints = hintsTaken(solves);
    const rows = techniques
      .map(({ id, name }) => ({ id, name, ...tallyOf(progress, id), hinted: hints.get(id) ?? 0 }))
      .filter(({ tried, hinted }) => tried + hinted > 0)
      .map(({ id, name, right, tried, hinted }) => [
        h("a", { href: `#/learn/${id}` }, name),
        tried > 0
          ? [
              `${right} of ${tried}`,
              h("progress", { value: right, max: tried, "aria-hidden": "true" }),
            ]
          : "–",
        hinted.toLocaleString("en"),
      ]);
    const untouched = techniques.length - rows.length;
    const lead =
      rows.length > 0
        ? `No drill or hint yet for ${untouched} of the ${techniques.length}. `
        : "Drills, and hints on the boards that you solve, are counted here. ";
    fill(
      content,
      rows.length > 0 && recordTable(["Technique", "Drills right", "Hints"], rows),
      untouched > 0 && aside(lead, h("a", { href: "#/learn" }, "See the lessons")),
    );
  }

  return { element: section("Techniques", content), show };
}
