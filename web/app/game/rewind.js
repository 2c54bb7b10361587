import { markAll } from "./game.js";
import { continuesCycle } from "./mistakes.js";
import { changesBetween, markedInOrder, withChanges } from "./position.js";

/** @import { Game, OwnMark, Step } from "./game.js" */

/**
 * @typedef {(marks: readonly OwnMark[]) => Promise<{ wrong: number[], unique: boolean }>} Check
 *   Finds the marks to take off so that the rest fit a solution.
 */

/**
 * The step back to just before the earliest wrong mark still standing.
 * @param {Game} game
 * @param {Check} check
 * @returns {Promise<Step | null>} null if nothing is wrong
 */
export async function planRewind({ position, past, moves }, check) {
  const { wrong, unique } = await check(position.marks);
  if (wrong.length === 0) return null;
  const cells = markedInOrder(position);
  const first = unique
    ? cells.findIndex((cell) => wrong.includes(cell))
    : await firstMisfit(cells, position.marks, check);

  let to = position.madeAt[cells[first]];
  while (continuesCycle(moves, to)) to--;
  // A mistake that stood then, and has been mended since, must not come back.
  const then = past[to].marks;
  const target = withChanges(then, markAll((await check(then)).wrong, "empty"));
  return { kind: "mark", by: "rewind", to, changes: changesBetween(position.marks, target) };
}

/**
 * With several solutions, marks may be wrong only together. This bisects for the one that left
 * no solution.
 * @param {number[]} cells oldest mark first; all together they fit no solution
 * @param {readonly OwnMark[]} marks
 * @param {Check} check
 * @returns its place in `cells`
 */
async function firstMisfit(cells, marks, check) {
  let [fitting, failing] = [0, cells.length];
  while (failing - fitting > 1) {
    const count = Math.floor((fitting + failing) / 2);
    const { wrong } = await check(withChanges(marks, markAll(cells.slice(count), "empty")));
    if (wrong.length === 0) fitting = count;
    else failing = count;
  }
  return fitting;
}
