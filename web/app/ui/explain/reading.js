/** A place in a row of stages. Hints, the walkthrough, lessons and the review all move through one. */

/** @import { Stage } from "./stages.js" */

/**
 * @template {Stage} [Own=Stage]
 * @typedef {object} Reading
 * @property {(Own & { next?: number, back?: number })[]} stages one may say where it leads, past a fold
 * @property {number} place
 * @property {number} [cell] the marked cell whose refutation is on show
 */

/**
 * @typedef {{ type: "next" } | { type: "back" } | { type: "go", place: number } | { type: "why", cell: number }} Turn
 */

/**
 * @template {Stage} Own
 * @param {Reading<Own>} reading
 * @param {Turn} turn
 * @returns {Reading<Own> | null} null if asked why of a cell that has nothing to do with it
 */
export function turned({ stages, place, cell }, turn) {
  const { next = place + 1, back = place - 1, refutations = [] } = stages[place];
  if (turn.type === "why") {
    const isMarked = refutations.some((refutation) => refutation.cell === turn.cell);
    if (isMarked && turn.cell !== cell) return { stages, place, cell: turn.cell };
    return cell === undefined ? null : { stages, place };
  }
  if (turn.type === "back" && cell !== undefined) return { stages, place };
  const wanted = turn.type === "go" ? turn.place : turn.type === "next" ? next : back;
  return { stages, place: Math.min(Math.max(wanted, 0), stages.length - 1) };
}

/** @type {(reading: Reading) => boolean} */
export const isAtEnd = ({ stages, place }) => place === stages.length - 1;
