import { peek } from "../slots.js";
import { fingerprint } from "../solves.js";
import { follows } from "../tabs.js";

/** @import { Save } from "../slots.js" */

/**
 * Merges one slot. When both sides have work in it, ours stays and theirs becomes a copy, which
 * opens like a link.
 * @param {import("./kinds.js").Merge} merge
 */
export function mergeGame({ key, ours, theirs, put, report }) {
  const [own, other] = [peek(ours, key), peek(theirs, key)];
  if (!other || (own && follows(own.save, other.save))) return;

  const copy = copyKey(key, other.save);
  if (peek(ours, copy)) return;
  const isVacant = !own || (!own.game.inProgress && own.save.puzzle !== other.save.puzzle);
  if (!own || follows(other.save, own.save) || (isVacant && other.game.inProgress)) {
    put(key, other.save);
    if (other.game.inProgress) report.games++;
  } else if (other.game.inProgress) {
    put(copy, other.save);
    report.copies++;
  }
}

/**
 * Named after its moves, so that importing it again finds it there.
 * @param {string} key
 * @param {Save} save
 */
function copyKey(key, { puzzle, moves }) {
  const [, game] = key.split("/");
  const marks = /\/marks\d[^/]*/.exec(key)?.[0] ?? "";
  return `game/${game}/link/${puzzle}${marks}/copy-${fingerprint(JSON.stringify(moves))}`;
}
