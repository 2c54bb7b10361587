import { isUnderWay } from "../../game/eight-queens/game.js";
import { follows } from "../../game/save.js";
import { isBlank } from "../../game/sketch.js";
import { SHELF, shelfKey } from "../drafts.js";
import { GAMES, replay } from "../games.js";
import { fingerprint, identity } from "../solves.js";

/** @import { Game as Attempt } from "../../game/eight-queens/game.js" */
/** @import { Kind } from "../kind.js" */

/**
 * @typedef {object} Report what an import did
 * @property {boolean} changed
 * @property {number} solves added
 * @property {number} games added or brought up to date
 * @property {number} copies unfinished games kept beside a different one
 * @property {number} drafts added to the editor
 * @property {string[]} leftOut Eight Queens levels that are under way on both sides
 *
 * @typedef {object} Import
 * @property {string} key of the entry being merged
 * @property {Report} report
 * @property {<Value>(kind: Kind<Value>, key: string) => Value | null} read with what has come in so far
 * @property {<Value>(kind: Kind<Value>, key: string, value: Value) => void} add another entry
 */

/**
 * Gives what a key is to hold after an import. Done a second time, it must change nothing.
 * @template Value
 * @typedef {(ours: Value | null, theirs: Value, context: Import) => Value | null} Merge
 */

/** @type {Merge<import("../solves.js").Solve[]>} of two solves of one board, the earlier stands */
export function mergeSolves(ours, theirs, { report }) {
  const solves = new Map(ours?.map((solve) => [identity(solve), solve]));
  for (const solve of theirs) {
    const known = solves.get(identity(solve));
    if (!known) report.solves++;
    if (!known || solve.when < known.when) solves.set(identity(solve), solve);
  }
  return [...solves.values()];
}

/**
 * When both sides have work in a slot, ours stays and theirs becomes a copy, which opens like a link.
 * @type {Merge<import("../../game/save.js").Save>}
 */
export function mergeGame(ours, theirs, { key, report, read, add }) {
  // It is named after its moves, so that importing it again finds it there.
  const board = theirs.puzzle + (/\/marks\d[^/]*/.exec(key)?.[0] ?? "");
  const copy = `game/${key.split("/")[1]}/link/${board}/copy-${fingerprint(JSON.stringify(theirs.moves))}`;
  if ((ours && follows(ours, theirs)) || read(GAMES, copy)) return ours;

  const { inProgress } = replay(theirs);
  const isVacant = ours && ours.puzzle !== theirs.puzzle && !replay(ours).inProgress;
  if (!ours || follows(theirs, ours) || (isVacant && inProgress)) {
    if (inProgress) report.games++;
    return theirs;
  }
  if (inProgress) {
    const headStart = theirs.origin.headStart ?? false;
    add(GAMES, copy, { ...theirs, origin: { from: "import", headStart } });
    report.copies++;
  }
  return ours;
}

/** @type {(later: Attempt, earlier: Attempt) => boolean} whether it is the other, or has more moves */
const continues = (later, earlier) =>
  later.level.given.join() === earlier.level.given.join() &&
  later.moves >= earlier.moves &&
  earlier.done.every((square, at) => later.done[at] === square);

/** @type {Merge<Attempt>} a level has one slot, so of two different attempts the file's is left out */
export function mergeAttempt(ours, theirs, { report }) {
  // Just after a restart or a new deal, the work is in the attempt that Undo would bring back.
  const [own, other] = [ours?.replaced ?? ours, theirs.replaced ?? theirs];
  if (own && continues(own, other)) return ours;
  if (!own || continues(other, own) || (!isUnderWay(own) && isUnderWay(other))) {
    if (other.moves > 0) report.games++;
    return theirs;
  }
  if (isUnderWay(other)) report.leftOut.push(other.level.name);
  return ours;
}

/** @type {Merge<import("../drafts.js").Draft>} of two different drafts, the file's goes on the shelf */
export function mergeDraft(ours, theirs, { report, read, add }) {
  if (!ours) return addDraft(ours, theirs, { report });
  const sketch = theirs.steps[theirs.at];
  const key = shelfKey(sketch);
  if (!isBlank(sketch) && key !== shelfKey(ours.steps[ours.at]) && !read(SHELF, key)) {
    add(SHELF, key, sketch);
    report.drafts++;
  }
  return ours;
}

/** @type {<Value>(ours: Value | null, theirs: Value, context: Pick<Import, "report">) => Value} */
export function addDraft(ours, theirs, { report }) {
  if (!ours) report.drafts++;
  return ours ?? theirs;
}
