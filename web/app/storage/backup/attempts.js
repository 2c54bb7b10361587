import { isUnderWay } from "../../game/eight-queens/game.js";
import { isDealt } from "../../game/eight-queens/levels.js";
import { loadGame } from "../eight-queens.js";

/** @import { Game } from "../../game/eight-queens/game.js" */

/**
 * Whether one attempt is the other, or the other with more moves.
 * @param {Game} later
 * @param {Game} earlier
 */
const follows = (later, earlier) =>
  later.level.given.join() === earlier.level.given.join() &&
  later.moves >= earlier.moves &&
  earlier.done.every((square, at) => later.done[at] === square);

/**
 * An Eight Queens level has one slot, so of two different attempts the file's is left out.
 * @param {import("../../game/eight-queens/levels.js").Level} level
 * @param {import("./kinds.js").Merge} merge
 */
export function mergeAttempt(level, { key, data, ours, theirs, put, report }) {
  // Just after a restart or a new deal, the work is in the attempt that Undo would bring back.
  const [own, other] = [ours, theirs]
    .map((store) => loadGame(store, level))
    .map((game) => game.replaced ?? game);
  if (follows(own, other)) return;

  const isVacant = !isDealt(own.level) || (!isUnderWay(own) && isUnderWay(other));
  if (isVacant || follows(other, own)) {
    put(key, data);
    if (other.moves > 0) report.games++;
  } else if (isUnderWay(other)) report.leftOut.push(level.name);
}
