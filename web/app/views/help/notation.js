/**
 * Diagrams are drawn in text, a word for each cell. On a board with regions a word begins with
 * the region's letter. What follows says what is in the cell:
 *
 *     Q  a queen or star already placed      -  a cell already known to be empty
 *     !  one that the diagram proves         x  a cell that the diagram proves empty
 *     ?  one that is only supposed           o  a cell that a mark shown rules out at sight
 *     .  nothing
 */

/** @typedef {"Q" | "!" | "?" | "-" | "x" | "o" | "."} Sign */

/**
 * @typedef {object} Diagram
 * @property {string} caption
 * @property {string} board
 * @property {number} [stars] Marks in each unit, if not one.
 * @property {string[]} [outline] What the argument rests on: "region A", "row 1", "rank 3".
 * @property {string[]} [block] Cells drawn as one group, such as "r1c2".
 */

/**
 * @param {string} board
 * @returns {{ size: number, regions: number[] | null, signs: Sign[] }}
 */
export function readBoard(board) {
  const words = board.trim().split(/\s+/);
  const hasRegions = words.every((word) => word.length === 2);
  return {
    size: Math.sqrt(words.length),
    regions: hasRegions ? words.map((word) => word.charCodeAt(0) - "A".charCodeAt(0)) : null,
    signs: words.map((word) => /** @type {Sign} */ (word.at(-1))),
  };
}
