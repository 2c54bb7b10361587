import { cellOf, squareAt } from "../../../../game/eight-queens/chess.js";

/**
 * Slides each queen in from where she stood before a turn or a mirror.
 * @param {HTMLElement} board Already told of the new position, which it draws on the next frame.
 * @param {number[]} before
 * @param {import("./symmetry.js").Motion} motion
 */
export function glide(board, before, motion) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const size = before.length;
  requestAnimationFrame(() => {
    const cells = board.querySelectorAll(".cell");
    for (const [file, rank] of before.entries()) {
      const [toFile, toRank] = motion(file, rank, size - 1);
      const queen = cells[cellOf(squareAt(toFile, toRank), size)].querySelector(".mark");
      const from = `${100 * (file - toFile)}% ${100 * (toRank - rank)}%`;
      queen?.animate({ translate: [from, "0 0"] }, { duration: 450, easing: "ease-in-out" });
    }
  });
}
