import { markAll } from "./game.js";
import { cellNamed } from "./puzzle.js";
import { namedMarks } from "./share.js";

/**
 * Auto marks that the player can see count as known.
 * @param {import("./puzzle.js").Puzzle} puzzle
 * @param {readonly import("./game.js").Mark[]} visible
 * @param {import("./variants.js").Variant} variant
 */
export function hintRequest({ line }, visible, variant) {
  const marks = namedMarks(visible.map((mark) => (mark === "auto" ? "note" : mark)));
  return /** @type {const} */ ({ op: "hint", puzzle: line, ...marks, vocabulary: variant.id });
}

/** @type {(names: string[], size: number) => number[]} */
export const cellsNamed = (names, size) => names.map((name) => cellNamed(name, size));

/**
 * The marks that the engine concludes.
 * @param {{ stars: string[], empties: string[] }} conclusion
 * @param {number} size
 */
export function changesOf({ stars, empties }, size) {
  return [
    ...markAll(cellsNamed(stars, size), "piece"),
    ...markAll(cellsNamed(empties, size), "note"),
  ];
}
