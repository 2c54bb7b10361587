import { EngineError } from "../../engine/client.js";
import { hintRequest, mistakeHint } from "../../game/hint.js";
import { cellNamed } from "../../game/puzzle.js";
import { planRewind } from "../../game/rewind.js";

/**
 * Asks the engine which marks are wrong. With several solutions, any one of them will do.
 * @param {object} table
 * @param {import("../../game/game.js").Game} table.game
 * @param {import("../../game/variants.js").Variant} table.variant
 * @param {import("../../engine/client.js").Engine} table.engine
 * @param {AbortSignal} signal
 */
export function createChecks({ game, variant, engine }, signal) {
  /** @type {import("../../game/rewind.js").Check} */
  async function check(marks) {
    const request = hintRequest(game.puzzle, marks, variant);
    const { verdict, mistakes } = await engine.call(request, { signal });
    if (verdict === "unknown")
      throw new EngineError("gave-up", "This position was too much work to check.");
    const wrong = mistakes.map((name) => cellNamed(name, game.puzzle.size));
    return { wrong, unique: verdict === "unique" };
  }

  return {
    /** A hint that rings the wrong marks, or null if there are none. */
    async mistakes() {
      const { wrong } = await check(game.marks);
      return wrong.length > 0 ? mistakeHint(wrong, game, variant) : null;
    },

    rewind: () => planRewind(game, check),
  };
}
