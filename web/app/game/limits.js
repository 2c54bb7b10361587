/** The engine's limits that the page needs to know. */

/** @type {import("../engine/api.js").Level[]} */
export const LEVELS = ["easy", "medium", "hard", "expert", "master", "beyond"];
export const VERDICTS = ["none", "unique", "multiple", "unknown"];
export const PUZZLE_SIZES = { min: 4, max: 32 };
export const GENERATED_SIZES = { min: 5, max: 25 };
export const SOLVABLE_STARS_BY_SIZE = Array.from({ length: 33 }, (_, size) => size >> 2);
export const MAX_TEXT_BYTES = 120 << 10;
export const MAX_PICTURE_BYTES = 20 << 20;
export const MAX_FONT_BYTES = 32 << 20;
export const MAX_PRINTED_BOARDS = 1000;
export const MAX_LOOSE_SHEETS = 4;
export const BOARDS_PER_PAGE = [1, 2, 4, 6];
export const NQUEENS_SIZES = {
  listed: { min: 1, max: 12 },
  level: { min: 8, max: 12 },
  recipe: { min: 4, max: 1000 },
};
