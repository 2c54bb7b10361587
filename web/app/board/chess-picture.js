import { attackersOf, cellOf, squaresOf } from "../game/eight-queens/chess.js";

/** @import { BoardState } from "./board.js" */

/**
 * How the board draws some queens: the given ones locked, and all that they attack striped.
 * @param {number} size
 * @param {readonly string[]} queens
 * @param {readonly string[]} [given]
 * @returns {Pick<BoardState, "marks" | "striped" | "locked" | "patterns">}
 */
export function pictureOf(size, queens, given = []) {
  const squares = squaresOf(size);
  const isAttacked = (/** @type {string} */ square) => attackersOf(square, queens).length > 0;
  // A full board is attacked all over, and stripes would only hide the solution.
  const attacked = queens.length < size ? squares.filter(isAttacked) : [];
  return {
    marks: squares.map((square) => (queens.includes(square) ? "piece" : "empty")),
    striped: attacked.map((square) => cellOf(square, size)),
    locked: given.map((square) => cellOf(square, size)),
    patterns: false,
  };
}

/**
 * Lights a square and the queens that attack it, with a ray from each.
 * @param {number} size
 * @param {readonly string[]} queens
 * @param {string} square
 * @returns {import("./evidence.js").Evidence}
 */
export function attackOn(size, queens, square) {
  const to = cellOf(square, size);
  const attackers = attackersOf(square, queens).map((queen) => cellOf(queen, size));
  return { cells: [to, ...attackers], rays: attackers.map((from) => ({ from, to })) };
}
