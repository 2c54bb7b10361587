import { encodingOf } from "../encoding.js";
import { fromEntry, isRecord, PastLimit, parseShallow, toEntry } from "../kind.js";
import { exportedAs } from "./kinds.js";

/** @import { Store } from "../store.js" */
/** @import { Import } from "./merges.js" */

const FORMAT = "bezzel-records";
const VERSION = 2;

/** A browser stores about five million characters, and UTF-16 takes two bytes for each. */
const MOST_MEBIBYTES = 16;
const MOST_CHARACTERS = 5 * 2 ** 20;

const NO_ROOM = "This browser's storage has no room for it, or is blocked.";
const FOREIGN = "It is not a file that Bezzel exported.";

/** Why a file was not imported. The message is fit to show. */
export class Refusal extends Error {}

/**
 * Everything that the player has made, as the text of one file.
 * @param {Store} store
 */
export function exportAll(store) {
  const entries = store.keys().flatMap((key) => {
    const kind = exportedAs(key)?.kind;
    const value = kind && store.read(kind, key);
    return value ? [[key, toEntry(kind, value)]] : [];
  });
  const file = { format: FORMAT, version: VERSION, exported: new Date().toISOString() };
  return `${JSON.stringify({ ...file, entries: Object.fromEntries(entries) })}\n`;
}

/**
 * Merges a file into the store: all of it, or else nothing.
 * @param {Store} store
 * @param {Blob} file
 * @returns {Promise<Import["report"]>}
 * @throws {Refusal}
 */
export async function importAll(store, file) {
  if (file.size > MOST_MEBIBYTES * 2 ** 20)
    throw new Refusal(`It is over ${MOST_MEBIBYTES} MiB, which is more than Bezzel ever exports.`);
  const entries = readEntries(decode(new Uint8Array(await file.arrayBuffer())));
  if (JSON.stringify(entries).length > MOST_CHARACTERS) throw new Refusal(NO_ROOM);

  /** @type {Map<string, import("../kind.js").Entry>} */
  const changes = new Map();
  /** @type {Import["read"]} */
  const read = (kind, key) =>
    changes.has(key) ? fromEntry(kind, key, changes.get(key)) : store.read(kind, key);
  /** @type {Import["add"]} */
  const add = (kind, key, value) => void changes.set(key, toEntry(kind, value));
  /** @type {Import["report"]} */
  const report = { changed: false, solves: 0, games: 0, copies: 0, drafts: 0, leftOut: [] };

  for (const { kind, merge, key, theirs } of entries.map(checked)) {
    const ours = read(kind, key);
    const merged = merge(ours, theirs, { key, report, read, add });
    if (JSON.stringify(merged) !== JSON.stringify(ours)) add(kind, key, merged);
  }
  if (!store.writeAll(changes)) throw new Refusal(NO_ROOM);
  return { ...report, changed: changes.size > 0 };
}

/** @param {Uint8Array} bytes */
function decode(bytes) {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal("It is not a text file, or its text is damaged.");
  }
}

/** @type {(text: string) => [key: string, entry: unknown][]} */
function readEntries(text) {
  if (!text.trim()) throw new Refusal("It is empty.");
  let file;
  try {
    file = parseShallow(text);
  } catch (error) {
    if (error instanceof PastLimit) throw new Refusal(`It ${error.message}.`);
    throw new Refusal(text.includes(FORMAT) ? "It is cut short or damaged." : FOREIGN);
  }
  if (file?.format !== FORMAT) throw new Refusal(FOREIGN);
  const { version, entries } = file;
  if (!Number.isInteger(version) || version < 1)
    throw new Refusal("Its version is missing or damaged.");
  if (version > VERSION)
    throw new Refusal(
      `It is of version ${version}, from a newer Bezzel. This one reads version ${VERSION}.`,
    );
  if (!isRecord(entries)) throw new Refusal("Its entries are missing.");
  // The first files held bare data, when every kind was at version 1.
  return Object.entries(entries).map(([key, held]) => [
    key,
    version === 1 ? { version, data: held } : held,
  ]);
}

/** @param {[key: string, entry: unknown]} pair */
function checked([key, entry]) {
  const name = `“${key.length > 40 ? `${key.slice(0, 40)}…` : key}”`;
  const known = exportedAs(key);
  if (!known) throw new Refusal(`It has an entry ${name}, which this release does not know.`);
  try {
    return { ...known, key, theirs: fromEntry(known.kind, key, entry) };
  } catch (error) {
    const fault = error instanceof PastLimit ? error.message : "is damaged";
    throw new Refusal(`Its entry ${name} ${fault}.`);
  }
}
