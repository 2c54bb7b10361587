import { expectShallow, isRecord, PastLimit } from "../json.js";
import { kindOf } from "./kinds.js";

/** @import { Store } from "../store.js" */

const FORMAT = "bezzel-records";
const VERSION = 1;

/** A browser stores about five million characters, and UTF-16 takes two bytes for each. */
const MOST_MEBIBYTES = 16;
const MOST_CHARACTERS = 5 * 2 ** 20;

const NO_ROOM = "This browser's storage has no room for it, or is blocked.";

/** Why a file was not imported. The message is fit to show. */
export class Refusal extends Error {}

/**
 * Everything that the player has made, as the text of one file.
 * @param {Store} store
 * @param {Date} [now]
 */
export function exportAll(store, now = new Date()) {
  const entries = store.keys().flatMap((key) => {
    // This sets a damaged entry aside, which would otherwise get the whole file refused.
    kindOf(key)?.check(store, key);
    const data = kindOf(key) ? store.read(key, (data) => data) : null;
    return data === null ? [] : [[key, data]];
  });
  const file = { format: FORMAT, version: VERSION, exported: now.toISOString() };
  return `${JSON.stringify({ ...file, entries: Object.fromEntries(entries) })}\n`;
}

/**
 * Merges a file into the store: all of it, or else nothing.
 * @param {Store} store
 * @param {Blob} file
 * @returns {Promise<import("./kinds.js").Report>}
 * @throws {Refusal}
 */
export async function importAll(store, file) {
  if (file.size > MOST_MEBIBYTES * 2 ** 20)
    throw new Refusal(`It is over ${MOST_MEBIBYTES} MiB, which is more than Bezzel ever exports.`);
  const entries = readEntries(decode(new Uint8Array(await file.arrayBuffer())));
  if (JSON.stringify(entries).length > MOST_CHARACTERS) throw new Refusal(NO_ROOM);
  const theirs = checkedStore(entries);

  /** @type {Map<string, unknown>} */
  const changes = new Map();
  /** @type {import("./kinds.js").Report} */
  const report = { changed: false, solves: 0, games: 0, copies: 0, drafts: 0, leftOut: [] };
  /** @type {(key: string, data: unknown) => void} */
  const put = (key, data) => {
    if (JSON.stringify(data) !== JSON.stringify(store.read(key, (ours) => ours)))
      changes.set(key, data);
  };
  for (const [key, data] of Object.entries(entries))
    kindOf(key)?.merge({ key, data, ours: store, theirs, put, report });

  if (!store.writeAll(changes)) throw new Refusal(NO_ROOM);
  return { ...report, changed: changes.size > 0 };
}

/**
 * The file starts with an ASCII character, so UTF-16 shows by a zero byte even with no mark.
 * @param {Uint8Array} bytes
 */
function decode(bytes) {
  const [first, second] = bytes;
  let encoding = "utf-8";
  if (first === 0xff || second === 0) encoding = "utf-16le";
  if (first === 0xfe || first === 0) encoding = "utf-16be";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("It is not a text file, or its text is damaged.");
  }
}

/**
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
function readEntries(text) {
  if (!text.trim()) throw new Refusal("It is empty.");
  const foreign = new Refusal("It is not a file that Bezzel exported.");
  let file;
  try {
    expectShallow(text);
    file = JSON.parse(text);
  } catch (error) {
    if (error instanceof PastLimit) throw new Refusal(`It ${error.message}.`);
    throw text.includes(FORMAT) ? new Refusal("It is cut short or damaged.") : foreign;
  }
  if (file?.format !== FORMAT) throw foreign;
  if (Number.isInteger(file.version) && file.version > VERSION)
    throw new Refusal(
      `It is of version ${file.version}, from a newer Bezzel. This one reads version ${VERSION}.`,
    );
  if (file.version !== VERSION) throw new Refusal("Its version is missing or damaged.");
  if (!isRecord(file.entries)) throw new Refusal("Its entries are missing.");
  return file.entries;
}

/**
 * The entries as a store that can only be read, so that they pass the same checks as saved data does.
 * @param {Record<string, unknown>} entries
 * @returns {Store}
 */
function checkedStore(entries) {
  /** @type {Store["read"]} */
  const read = (key, revive) => (Object.hasOwn(entries, key) ? revive(entries[key]) : null);
  const store = /** @type {Store} */ ({ read });
  for (const key of Object.keys(entries)) {
    const name = `“${key.length > 40 ? `${key.slice(0, 40)}…` : key}”`;
    const kind = kindOf(key);
    if (!kind) throw new Refusal(`It has an entry ${name}, which this release does not know.`);
    try {
      kind.check(store, key);
    } catch (error) {
      const fault = error instanceof PastLimit ? error.message : "is damaged";
      throw new Refusal(`Its entry ${name} ${fault}.`);
    }
  }
  return store;
}
