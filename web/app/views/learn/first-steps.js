import { readPuzzle } from "../../game/puzzle.js";

/**
 * @typedef {object} Task
 * @property {string} title
 * @property {string} text
 * @property {number[]} cells the only ones that can be marked; the task ends when all are
 * @property {"piece" | "note"} mark
 * @property {import("../../game/geometry.js").Unit[]} units
 */

export const TINY = readPuzzle("4x4/1/ABCCAACCAAADAADD");

/** The queens that the guided tasks leave to the learner. */
export const LAST_QUEENS = [8, 14];

/**
 * One task for each rule, then one in which the rules find a queen.
 * @param {Record<"piece" | "note", string>} taps how often to tap for each mark
 * @returns {Task[]}
 */
export const tasks = (taps) => [
  {
    title: "One in each region",
    text: `Thick lines cut the board into regions, and each needs one queen. The smallest has just one cell. Tap it ${taps.piece} for a queen.`,
    cells: [1],
    mark: "piece",
    units: [{ kind: "region", index: 1 }],
  },
  {
    title: "One in each row",
    text: `This row has its queen, so its other cells stay empty. Tap each ${taps.note} to cross it out.`,
    cells: [0, 2, 3],
    mark: "note",
    units: [{ kind: "row", index: 0 }],
  },
  {
    title: "One in each column",
    text: "Her column is full too. Cross out the rest of it: you can drag across all three cells.",
    cells: [5, 9, 13],
    mark: "note",
    units: [{ kind: "column", index: 1 }],
  },
  {
    title: "No touching",
    text: "Queens never touch, not even at a corner. Cross out the two cells at her corners.",
    cells: [4, 6],
    mark: "note",
    units: [],
  },
  {
    title: "The only place left",
    text: `The second row needs a queen, and only one of its cells is still open: not crossed out. Tap it ${taps.piece}.`,
    cells: [7],
    mark: "piece",
    units: [{ kind: "row", index: 1 }],
  },
];
