/** @import { Save, Slot } from "./slots.js" */

/**
 * Whether one save is the other, or the other with more moves.
 * @param {Save} later
 * @param {Save} earlier
 */
export const follows = (later, earlier) =>
  later.puzzle === earlier.puzzle &&
  JSON.stringify(later.moves.slice(0, earlier.moves.length)) === JSON.stringify(earlier.moves);

/**
 * Settles whose game stands, once another tab has written to a session's slot.
 * @param {Slot} slot
 * @param {import("../game/session.js").Session} session
 * @returns {{ save: Save, dropsMoves: boolean } | null} the game to take up, or null if ours stands
 */
export function reconcile(slot, session) {
  if (!slot.isStale()) return null;
  const [ours, theirs] = [session.snapshot, slot.load()];
  const isSecondAttempt = session.game.solved && theirs?.moves.length === 0;
  // A tab that is left writes its clock, and may not have heard of the latest move by then.
  if (!theirs || (follows(ours, theirs) && !follows(theirs, ours) && !isSecondAttempt)) {
    session.save();
    return null;
  }
  const isWinLost = session.game.solved && theirs.puzzle === ours.puzzle && !isSecondAttempt;
  const holdsWork = session.game.inProgress || isWinLost;
  return { save: theirs, dropsMoves: holdsWork && !follows(theirs, ours) };
}
