import { NQUEENS_SIZES } from "../../engine/limits.js";
import { range } from "../geometry.js";

/**
 * @typedef {object} Level
 * @property {string} id Names the level in its address and in saves, so it never changes.
 * @property {string} name
 * @property {number} size
 * @property {readonly string[]} given The squares of the locked queens.
 * @property {boolean} [fresh] The engine deals its given queens, anew whenever it is asked.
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

/** @type {readonly Level[]} One for each size, with no queens given until it is dealt. */
export const FRESH_LEVELS = range(NQUEENS_SIZES.level.max + 1)
  .slice(NQUEENS_SIZES.level.min)
  .map((size) => ({
    id: `fresh-${size}`,
    name: `Fresh ${size}×${size}`,
    size,
    given: [],
    fresh: true,
  }));

export const ALL_LEVELS = [...LEVELS, ...FRESH_LEVELS];

/** @param {unknown} id */
export function findLevel(id) {
  return ALL_LEVELS.find((level) => level.id === id);
}

/**
 * @param {Level} level
 * @returns {Level | undefined}
 */
export function levelAfter(level) {
  return ALL_LEVELS[ALL_LEVELS.findIndex(({ id }) => id === level.id) + 1];
}

/** @param {Level} level */
export const isDealt = (level) => !level.fresh || level.given.length > 0;

/**
 * The fewest moves that solve a level.
 * @param {Level} level
 */
export function par(level) {
  return level.size - level.given.length;
}
