import { VARIANTS } from "../../game/variants.js";
import { wayBack } from "../../ui/way-back.js";

/**
 * @typedef {import("../../engine/api.js").TechniqueEntry
 *   & { variant: import("../../game/variants.js").Variant }} Topic
 *   A technique, in the words of the game that it is taught in.
 */

/** So many drills right, and a technique counts as learnt. */
export const LEARNT = 5;

export const [QUEENS, STAR_BATTLE] = VARIANTS;

/**
 * Every technique of the engine, easiest first. They are taught in Queens, unless they need two
 * stars or the player has come from Star Battle.
 * @param {import("../../ui/view.js").ViewContext} context
 * @returns {Promise<Topic[]>}
 */
export async function loadCourse({ engine, signal, memory }) {
  /** @param {Topic["variant"]} variant */
  async function topicsIn(variant) {
    const key = `techniques/${variant.id}`;
    /** @type {import("../../engine/api.js").TechniqueList} */
    const list =
      memory.get(key) ??
      (await engine.call({ op: "techniques", vocabulary: variant.id }, { signal }));
    memory.set(key, list);
    return list.techniques.map((technique) => ({ ...technique, variant }));
  }
  const withStars = await topicsIn(STAR_BATTLE);
  if (wayBack()?.includes(STAR_BATTLE.id)) return withStars;
  const withQueens = await topicsIn(QUEENS);
  return withQueens.map((topic, index) => (topic.stars > 1 ? withStars[index] : topic));
}
