import { readPuzzle } from "../game/puzzle.js";

/** @import { Generated, Level } from "../engine/api.js" */

/**
 * Where a preset's next board waits. It is stored, so that it outlives a reload, and taking it
 * empties the place, so that no other tab deals it again.
 * @param {import("./store.js").Store} store
 * @param {import("../game/variants.js").Variant} variant
 * @param {import("../game/variants.js").Preset} preset
 */
export function openSpare(store, variant, preset) {
  const key = `next/${variant.id}/${preset.id}`;

  /**
   * A spare holds none of the player's work, so one that does not fit is simply no spare.
   * @param {Level} level
   * @returns {Generated | null}
   */
  const read = (level) =>
    store.read(key, (board) => (board?.level === level && fits(board.puzzle) ? board : null));

  /** @param {string} line */
  function fits(line) {
    try {
      const { size, stars } = readPuzzle(line);
      return size === preset.size && stars === preset.stars;
    } catch {
      return false;
    }
  }

  return {
    /** @param {Level} level */
    has: (level) => read(level) !== null,

    /** @param {Generated} board */
    keep: (board) => store.write(key, board),

    /** @param {Level} level */
    take(level) {
      const board = read(level);
      if (board) store.write(key, null);
      return board;
    },
  };
}
