import { VARIANTS } from "../../game/variants.js";
import { linkKey, peek } from "../../storage/games.js";
import { h } from "../../ui/dom.js";
import { boardLabel, clockTime } from "../../ui/words.js";
import { recordTable, section } from "./parts.js";

/**
 * The games that neither the picker nor the calendar leads to: links and imported copies.
 * @param {import("../../storage/store.js").Store} store
 */
export function unfinishedSection(store) {
  const rows = VARIANTS.flatMap((variant) => {
    const start = linkKey(variant, "");
    return store.keys(start).flatMap((key) => {
      const saved = peek(store, key);
      if (!saved?.game.inProgress) return [];
      const link = h(
        "a",
        { href: `#/${variant.id}/${key.slice(start.length)}` },
        `${variant.title}, ${boardLabel(saved.game.puzzle, saved.save.level)}`,
      );
      return [[link, originText(saved.save.origin), clockTime(saved.save.elapsed)]];
    });
  });
  return (
    rows.length > 0 &&
    section("Other unfinished boards", recordTable(["Board", "From", "Time"], rows))
  );
}

/** @param {import("../../game/save.js").Origin} origin */
function originText({ from, headStart }) {
  if (from === "import") return "Import";
  return headStart ? "Shared marks" : "Link";
}
