import { readPuzzle } from "../game/puzzle.js";

/** @import { Generated, Level } from "../engine/api.js" */

/**
 * A spare holds none of the player's work, so one that does not fit is simply no spare.
 * @type {import("./kind.js").Kind<Generated | null>}
 */
export const SPARES = { keys: /^next\//, unpack: (board) => board };

/**
 * Where a preset's next board waits. It is stored, so that it outlives a reload, and taking it
 * empties the place, so that no other tab deals it again.
 * @param {import("./store.js").Store} store
 * @param {import("../game/variants.js").Variant} variant
 * @param {import("../game/variants.js").Preset} preset
 */
export function openSpare(store, variant, preset) {
  const key = `next/${variant.id}/${preset.id}`;

  /** @param {Level} level */
  function read(level) {
    const board = store.read(SPARES, key);
    if (board?.level !== level) return null;
    try {
      const { size, stars } = readPuzzle(board.puzzle);
      return size === preset.size && stars === preset.stars ? board : null;
    } catch {
      return null;
    }
  }

  return {
    /** @param {Level} level */
    has: (level) => read(level) !== null,

    /** @param {Generated} board */
    keep: (board) => store.write(SPARES, key, board),

    /** @param {Level} level */
    take(level) {
      const board = read(level);
      if (board) store.remove(key);
      return board;
    },
  };
}
