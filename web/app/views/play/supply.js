import { EngineError, randomSeed } from "../../engine/client.js";
import { latestOnly } from "../../engine/latest.js";
import { openSpare } from "../../storage/spares.js";

/** @import { Generated } from "../../engine/api.js" */
/** @import { CallOptions } from "../../engine/client.js" */
/** @import { Level, Preset, Variant } from "../../game/variants.js" */

/**
 * @typedef {object} Order a board that is being made ahead
 * @property {Preset} preset
 * @property {Level} level
 * @property {AbortSignal} signal
 * @property {Promise<void>} finished also when it failed
 * @property {CallOptions["onProgress"]} [onProgress] set once the player is waiting for it
 */

/** @type {(preset: Preset, level: Level) => import("../../engine/api.js").Request & { op: "generate" }} */
const request = ({ size, stars }, level) => ({
  op: "generate",
  size,
  stars,
  level,
  seed: randomSeed(),
});

/**
 * Supplies new boards, and makes the next one while the player is busy with this one.
 * @param {Variant} variant
 * @param {import("../../ui/view.js").Services} services
 */
export function createSupply(variant, { engine, store }) {
  /** @type {Order | null} */
  let order = null;
  const orders = latestOnly();

  /** @type {(preset: Preset, level: Level) => Order | null} */
  const orderFor = (preset, level) =>
    order?.preset === preset && order.level === level ? order : null;

  function abandon() {
    orders.abort();
    order = null;
  }

  /**
   * @param {Preset} preset
   * @param {Level} level
   */
  function prepare(preset, level) {
    if (orderFor(preset, level)) return;
    abandon();
    const spare = openSpare(store, variant, preset);
    if (spare.has(level)) return;
    const signal = orders.next();
    const finished = engine
      .callWhenIdle(request(preset, level), {
        signal,
        onProgress: (fraction) => order?.onProgress?.(fraction),
      })
      .then(spare.keep, (error) => {
        // Nobody asked for this board. If the trouble lasts, the next New meets it and says so.
        if (!(error instanceof EngineError)) throw error;
      })
      .finally(() => {
        if (order?.signal === signal) order = null;
      });
    order = { preset, level, signal, finished };
  }

  /**
   * The board made ahead, even if it is still in the making, or else a fresh one.
   * @param {Preset} preset
   * @param {Level} level
   * @param {CallOptions} options
   * @returns {Promise<Generated>}
   */
  async function take(preset, level, options) {
    const awaited = orderFor(preset, level);
    if (awaited) {
      awaited.onProgress = options.onProgress;
      options.signal?.addEventListener("abort", () => order === awaited && abandon());
      await awaited.finished;
      if (options.signal?.aborted) throw new EngineError("cancelled", "Cancelled.");
    }
    const spare = openSpare(store, variant, preset);
    return spare.take(level) ?? engine.call(request(preset, level), options);
  }

  return { prepare, take, abandon };
}
