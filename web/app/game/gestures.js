import { markAll } from "./game.js";

/** @import { Change, OwnMark } from "./game.js" */

/**
 * A tap moves a cell on through empty and the two marks.
 * @param {readonly OwnMark[]} marks
 * @param {number} cell
 * @param {OwnMark[]} order the two marks
 * @returns {Change[]}
 */
export function tap(marks, cell, order) {
  return [[cell, order[order.indexOf(marks[cell]) + 1] ?? "empty"]];
}

/**
 * @param {readonly OwnMark[]} marks
 * @param {number} cell
 * @param {OwnMark} mark
 * @returns {Change[]}
 */
export function toggle(marks, cell, mark) {
  return [[cell, marks[cell] === mark ? "empty" : mark]];
}

/**
 * A drag begun on a note clears notes, and any other paints them. Pieces are never touched.
 * @param {readonly OwnMark[]} marks
 * @param {number[]} cells
 */
export function drag(marks, cells) {
  const clears = marks[cells[0]] === "note";
  const affected = cells.filter((cell) => marks[cell] === (clears ? "note" : "empty"));
  return markAll(affected, clears ? "empty" : "note");
}

/** @param {readonly OwnMark[]} marks */
export function clearAll(marks) {
  return markAll(
    [...marks.keys()].filter((cell) => marks[cell] !== "empty"),
    "empty",
  );
}
