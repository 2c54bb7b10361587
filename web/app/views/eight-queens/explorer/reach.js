import { fileOf, rankOf } from "../../../game/eight-queens/chess.js";

/**
 * How many squares a lone queen attacks. Each ring nearer the middle adds two on her diagonals.
 * @param {string} square
 * @param {number} size
 */
export function reachOf(square, size) {
  const [file, rank, last] = [fileOf(square), rankOf(square), size - 1];
  const ring = Math.min(file, rank, last - file, last - rank);
  const diagonally = last + 2 * ring;
  return { eachLine: last, diagonally, total: 2 * last + diagonally };
}
