import { tool } from "../../ui/buttons.js";
import { fill } from "../../ui/dom.js";
import { capitalised } from "../../ui/words.js";
import { openDesk, toolLink } from "./desk.js";
import { workedPages } from "./position.js";
import { createSupply } from "./supply.js";

/** A lesson opens on the same example each time, so that it can be looked up again. */
const EXAMPLE_SEED = "1";

/**
 * The idea, how to spot it, and a worked example.
 * @param {HTMLElement} container
 * @param {import("./course.js").Topic} topic
 * @param {import("./index.js").Visit} visit
 */
export function openLesson(container, topic, visit) {
  const drills = `#/learn/${topic.id}/drill`;
  const another = () => supply.deal((position) => show(position, "example"));
  const tools = [tool("new", "Another example", another, "N"), toolLink("play", "Drills", drills)];
  const parts = { title: topic.name, variant: topic.variant, tools, keys: { n: another } };
  const desk = openDesk(container, parts, visit);
  const supply = createSupply(desk, topic, visit);

  /**
   * @param {import("./position.js").Position} position
   * @param {"idea" | "example"} from
   */
  function show(position, from) {
    const plain = { marks: position.marks, evidence: null };
    const { note } = topic.variant;
    const legend = ` (An open cell has no mark yet. Each ${note} here comes from an earlier step.)`;
    const needsLegend = /open cell/.test(topic.summary) && position.dots.length > 0;
    const theory = [
      { ...plain, title: "The idea", text: topic.summary + (needsLegend ? legend : "") },
      { ...plain, title: "How to spot it", text: topic.lesson, onward: "Example" },
    ];
    desk.setBoard(position.puzzle, position.marks, { tap: desk.turnPage });
    desk.explain(
      [...theory, ...workedPages(position, topic)],
      { label: "Your turn", press: () => location.assign(drills) },
      from === "idea" ? 0 : theory.length,
    );
  }

  fill(desk.corner, capitalised(topic.level));
  supply.deal((position) => show(position, "idea"), EXAMPLE_SEED);
}
