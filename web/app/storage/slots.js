/** The older names of `games.js` and `game/save.js`. */

import { freshSave as fresh } from "../game/save.js";
import { GAMES, openGameSlot } from "./games.js";

export { currentPreset, dailyKey, linkKey, peek, presetKey } from "./games.js";

/**
 * @typedef {import("../game/save.js").Save} Save
 * @typedef {import("./games.js").GameSlot} Slot
 * @typedef {any} Origin
 */

/** @type {(key: string) => Origin} */
export function originOf(key) {
  const { origin } = /** @type {any} */ (GAMES.migrations)[0]({}, key);
  return { ...origin, daily: origin.day ?? null };
}

/** @param {Parameters<typeof fresh>[0]} board */
export const freshSave = (board) => fresh(board, { from: "preset" });

/** @type {typeof openGameSlot} */
export function openSlot(store, key) {
  const slot = openGameSlot(store, key);
  return {
    ...slot,
    save: (save) =>
      slot.save({ ...save, origin: /** @type {any} */ (GAMES.migrations)[0]({}, key).origin }),
  };
}
