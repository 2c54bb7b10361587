import { isRecord } from "./json.js";
import { expectSaved } from "./store.js";

const KEY = "learn";

/** From the least progress to the most. */
const FIRST_MINUTE = /** @type {const} */ ([null, "skipped", "done"]);

/**
 * @typedef {{ right: number, tried: number }} Tally
 *   Drills attempted, and those solved with no wrong mark and without being shown.
 *
 * @typedef {object} Progress
 * @property {(typeof FIRST_MINUTE)[number]} firstMinute
 * @property {Record<string, Tally>} drills by technique id
 */

/** @import { Store } from "./store.js" */

/**
 * @param {Store} store
 * @returns {Progress}
 */
export function readProgress(store) {
  return store.read(KEY, reviveProgress) ?? { firstMinute: null, drills: {} };
}

/**
 * Checks stored or imported data, and throws if it is damaged.
 * @param {any} data
 * @returns {Progress}
 */
export function reviveProgress(data) {
  expectSaved(FIRST_MINUTE.includes(data?.firstMinute), "the state of the first minute");
  expectSaved(isRecord(data.drills), "the list of drills");
  const drills = Object.entries(data.drills).map(([id, tally]) => {
    const { right, tried } = tally ?? {};
    const counts = Number.isSafeInteger(right) && Number.isSafeInteger(tried);
    expectSaved(counts && right >= 0 && right <= tried, `the drill counts of ${id}`);
    return [id, { right, tried }];
  });
  return { firstMinute: data.firstMinute, drills: Object.fromEntries(drills) };
}

/**
 * Keeps the larger of each count. Adding them would count a drill again at every import.
 * @param {Progress} a
 * @param {Progress} b
 * @returns {Progress}
 */
export function mergeProgress(a, b) {
  const drills = Object.keys({ ...a.drills, ...b.drills }).map((id) => {
    /** @param {keyof Tally} count */
    const larger = (count) => Math.max(a.drills[id]?.[count] ?? 0, b.drills[id]?.[count] ?? 0);
    return [id, { right: larger("right"), tried: larger("tried") }];
  });
  const furthest = Math.max(...[a, b].map(({ firstMinute }) => FIRST_MINUTE.indexOf(firstMinute)));
  return { firstMinute: FIRST_MINUTE[furthest], drills: Object.fromEntries(drills) };
}

/**
 * @param {Store} store
 * @param {"done" | "skipped"} firstMinute a skip never undoes "done"
 */
export function recordFirstMinute(store, firstMinute) {
  store.write(KEY, mergeProgress(readProgress(store), { firstMinute, drills: {} }));
}

/**
 * @param {Store} store
 * @param {string} technique
 * @param {boolean} wasRight
 */
export function recordDrill(store, technique, wasRight) {
  const progress = readProgress(store);
  const { right, tried } = tallyOf(progress, technique);
  progress.drills[technique] = { right: right + Number(wasRight), tried: tried + 1 };
  store.write(KEY, progress);
}

/** @type {(progress: Progress, technique: string) => Tally} */
export const tallyOf = ({ drills }, technique) => drills[technique] ?? { right: 0, tried: 0 };
