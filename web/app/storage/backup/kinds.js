import { betterScore } from "../../game/eight-queens/game.js";
import { findLevel } from "../../game/eight-queens/levels.js";
import { loadBest, loadGame } from "../eight-queens.js";
import { readDraft, readShelved } from "../drafts.js";
import { isRecord } from "../json.js";
import { mergeProgress, readProgress } from "../progress.js";
import { reviveSave } from "../slots.js";
import { identity, readPage, toRows } from "../solves.js";
import { expectSaved } from "../store.js";
import { mergeAttempt } from "./attempts.js";
import { mergeDraft, mergeShelved } from "./drafts.js";
import { mergeGame } from "./games.js";

/** @import { Store } from "../store.js" */

/**
 * @typedef {object} Report what an import did
 * @property {boolean} changed
 * @property {number} solves added
 * @property {number} games added or brought up to date
 * @property {number} copies unfinished games kept beside a different one
 * @property {number} drafts added to the editor
 * @property {string[]} leftOut Eight Queens levels that are under way on both sides
 *
 * @typedef {object} Merge one entry of a file, on its way in
 * @property {string} key
 * @property {any} data
 * @property {Store} ours
 * @property {Store} theirs
 * @property {(key: string, data: unknown) => void} put
 * @property {Report} report
 *
 * @typedef {object} Kind
 * @property {RegExp} keys
 * @property {(store: Store, key: string) => unknown} check reads the entry as the page would
 * @property {(merge: Merge) => void} merge must change nothing when done a second time
 */

/** @param {string} key */
function levelOf(key) {
  const level = findLevel(key.split("/")[2]);
  expectSaved(level, "level");
  return level;
}

/** @type {Kind["check"]} */
const readSettings = (store, key) =>
  store.read(key, (data) => {
    expectSaved(isRecord(data), "settings");
    return data;
  });

/** @type {Kind[]} all that is exported: everything but spare boards and unreadable entries */
const KINDS = [
  {
    keys: /^settings$/,
    check: readSettings,
    merge({ key, data, ours, put }) {
      const chosen = readSettings(ours, key) ?? {};
      put(key, { ...chosen, ...data, ...chosen });
    },
  },
  {
    keys: /^learn$/,
    check: readProgress,
    merge: ({ key, ours, theirs, put }) =>
      put(key, mergeProgress(readProgress(ours), readProgress(theirs))),
  },
  { keys: /^solves\/[\da-f]$/, check: readPage, merge: mergeSolves },
  {
    keys: /^game\/(queens|star-battle)\/./,
    check: (store, key) => store.read(key, reviveSave),
    merge: mergeGame,
  },
  { keys: /^editor\/draft$/, check: readDraft, merge: mergeDraft },
  { keys: /^editor\/shelf\/[\da-f]{12}$/, check: readShelved, merge: mergeShelved },
  {
    keys: /^eight-queens\/last$/,
    check: (store, key) => store.read(key, (id) => expectSaved(findLevel(id), "level")),
    merge: ({ key, data, ours, put }) => put(key, ours.read(key, findLevel)?.id ?? data),
  },
  {
    keys: /^eight-queens\/best\/[\w-]+$/,
    check: (store, key) => loadBest(store, levelOf(key)),
    merge: ({ key, data, ours, put }) => put(key, betterScore(loadBest(ours, levelOf(key)), data)),
  },
  {
    keys: /^eight-queens\/game\/[\w-]+$/,
    check: (store, key) => loadGame(store, levelOf(key)),
    merge: (merge) => mergeAttempt(levelOf(merge.key), merge),
  },
];

/** @param {string} key */
export function kindOf(key) {
  const isLevel = /^eight-queens\/(best|game)\//.test(key);
  if (isLevel && !findLevel(key.split("/")[2])) return undefined;
  return KINDS.find(({ keys }) => keys.test(key));
}

/**
 * Of two solves of one board, the earlier stands.
 * @param {Merge} merge
 */
function mergeSolves({ key, ours, theirs, put, report }) {
  const solves = new Map(readPage(ours, key).map((solve) => [identity(solve), solve]));
  for (const solve of readPage(theirs, key)) {
    const known = solves.get(identity(solve));
    if (!known) report.solves++;
    if (!known || solve.when < known.when) solves.set(identity(solve), solve);
  }
  put(key, toRows([...solves.values()]));
}
