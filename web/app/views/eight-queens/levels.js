/**
 * @typedef {object} Level
 * @property {string} id Names the level in its address and in saves, so it never changes.
 * @property {string} name
 * @property {number} size
 * @property {readonly string[]} given The squares of the locked queens.
 */

/** @type {readonly Level[]} */
export const LEVELS = [
  { id: "four", name: "Four Queens", size: 4, given: [] },
  { id: "five", name: "Five Queens", size: 5, given: [] },
  { id: "six", name: "Six Queens", size: 6, given: [] },
  { id: "seven", name: "Seven Queens", size: 7, given: [] },
  { id: "eight", name: "Eight Queens", size: 8, given: [] },
  { id: "corner", name: "A Queen in the Corner", size: 8, given: ["a1"] },
  { id: "two-given", name: "Two Queens Given", size: 8, given: ["c5", "g4"] },
];

/** @param {unknown} id */
export function findLevel(id) {
  return LEVELS.find((level) => level.id === id);
}

/**
 * The fewest moves that solve a level.
 * @param {Level} level
 */
export function par(level) {
  return level.size - level.given.length;
}
