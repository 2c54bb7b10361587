import { fill, h } from "../../../../ui/dom.js";
import { table } from "../../../../ui/table.js";
import { figure } from "../parts.js";
import { isEnd } from "./search.js";
import { STRATEGIES } from "./telling.js";

/** @import { Step, Strategy } from "./search.js" */

const COUNTS = /** @type {const} */ (["placings", "takeBacks"]);

/**
 * What each strategy spends to reach the same goal. Its rows choose the one to watch.
 * @param {Strategy} chosen
 * @param {(strategy: Strategy) => void} onChoose
 */
export function createComparison(chosen, onChoose) {
  const goalName = h("span");
  const rows = /** @type {Strategy[]} */ (Object.keys(STRATEGIES)).map((strategy) => {
    const radio = h("input", {
      type: "radio",
      name: "strategy",
      checked: strategy === chosen,
      onchange: () => onChoose(strategy),
    });
    const name = h("label", {}, radio, STRATEGIES[strategy].name);
    return { strategy, name, cells: COUNTS.map(() => h("span")) };
  });
  const body = rows.map(({ name, cells }) => [name, ...cells]);
  const classes = { table: "comparison", head: "eyebrow" };

  return {
    element: table([goalName, "Placings", "Take-backs"], body, classes),

    /**
     * @param {Record<Strategy, Step>} goals
     * @param {Strategy} watched
     * @param {Step} step
     */
    show(goals, watched, step) {
      const goal = goals[watched];
      fill(goalName, isEnd(goal) ? "To the end" : `To solution ${figure(goal.solutions)}`);
      for (const { strategy, cells } of rows)
        for (const [column, count] of COUNTS.entries()) {
          const soFar = strategy === watched ? [h("b", {}, figure(step[count])), " of\u00a0"] : [];
          fill(cells[column], soFar, figure(goals[strategy][count]));
        }
    },
  };
}
