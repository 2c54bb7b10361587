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

/** @type {Map<string, import("../../engine/api.js").TechniqueList>} by vocabulary, asked for once */
const tables = new Map();

/**
 * Every technique of the engine, easiest first. They are taught in Queens, unless they need two
 * stars or the player has come from Star Battle.
 * @param {import("./index.js").Visit} visit
 * @returns {Promise<Topic[]>}
 */
export async function loadCourse({ engine, signal }) {
  /** @param {Topic["variant"]} variant */
  async function topicsIn(variant) {
    const vocabulary = variant.id;
    const table =
      tables.get(vocabulary) ?? (await engine.call({ op: "techniques", vocabulary }, { signal }));
    tables.set(vocabulary, table);
    return table.techniques.map((technique) => ({ ...technique, variant }));
  }
  const withStars = await topicsIn(STAR_BATTLE);
  if (wayBack()?.includes(STAR_BATTLE.id)) return withStars;
  const withQueens = await topicsIn(QUEENS);
  return withQueens.map((topic, index) => (topic.stars > 1 ? withStars[index] : topic));
}
