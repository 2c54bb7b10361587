/** What the player's settings mean for a variant. */

/** @import { Variant } from "../game/variants.js" */
/** @import { Settings } from "../storage/settings.js" */

/** @type {(variant: Variant, settings: Settings) => Variant["tapOrder"]} */
export const tapOrder = (variant, settings) =>
  settings.get(`${variant.id}.swapTaps`) ? variant.tapOrder.toReversed() : variant.tapOrder;

/** @type {(variant: Variant, settings: Settings) => { patterns: boolean, tints: boolean }} */
export const boardLook = ({ id }, settings) => ({
  patterns: id === "queens" || settings.get(`${id}.patterns`),
  tints: settings.get(`${id}.tints`),
});
