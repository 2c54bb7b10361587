/** `#/eight-queens/<view>/<size>/<detail>`, of which the last two may be left off. */

import { NQUEENS_SIZES } from "../../../engine/limits.js";
import { areAtPeace } from "../../../game/eight-queens/chess.js";

export const SMALLEST = NQUEENS_SIZES.recipe.min;
const USUAL_SIZE = 8;

/**
 * @type {Record<import("../../../ui/eight-queens/explore-links.js").ExplorerPage["id"], {
 *   accepts: (detail: string, size: number) => boolean, expected: string, anySize?: boolean }>}
 */
export const DETAILS = {
  watch: { accepts: (detail) => detail === "fewest", expected: "“fewest”", anySize: true },
  solutions: { accepts: (detail) => /^[1-9]\d*$/.test(detail), expected: "a family’s number" },
  attacks: { accepts: (detail, size) => areAtPeace([detail], size), expected: "a square" },
  completions: {
    accepts: (detail, size) => areAtPeace(detail.split(","), size),
    expected: "a list of squares such as “a1,b3”, none attacking another",
  },
  recipe: { accepts: (detail) => detail === "mended", expected: "“mended”", anySize: true },
};

/**
 * @param {import("../../../ui/eight-queens/explore-links.js").ExplorerPage} page
 * @param {string[]} parts What follows the view's name.
 * @returns {{ size: number, detail: string } | { fault: string }}
 */
export function readAddress({ id, largest }, [sizeText = String(USUAL_SIZE), ...further]) {
  const size = /^\d+$/.test(sizeText) ? Number(sizeText) : 0;
  if (size < SMALLEST || size > largest)
    return { fault: `This view has sizes from ${SMALLEST} to ${largest}, and not “${sizeText}”.` };
  const detail = further.join("/");
  const { accepts, expected } = DETAILS[id];
  if (detail && !accepts(detail, size))
    return { fault: `On a board of ${size}×${size}, “${detail}” is not ${expected}.` };
  return { size, detail };
}
