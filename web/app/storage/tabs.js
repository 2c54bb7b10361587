import { follows } from "../game/save.js";

/** @import { Session } from "../game/session.js" */

/** @type {WeakMap<Session, number>} how many moves each game had when it was last put back */
const putBack = new WeakMap();

/**
 * Settles whose game stands, once another tab has written to a session's slot.
 * @param {import("./games.js").GameSlot} slot
 * @param {Session} session
 * @returns the game to take up, or null if ours stands
 */
export function reconcile(slot, session) {
  if (!slot.isStale()) return null;
  const [ours, theirs] = [session.snapshot, slot.load()];
  const isSecondAttempt = session.game.solved && theirs?.moves.length === 0;
  // A tab that is left writes its clock, and may not have heard of the latest move by then.
  if (!theirs || (follows(ours, theirs) && !follows(theirs, ours) && !isSecondAttempt)) {
    // Only once, or a tab of another release that cannot read it would answer for ever.
    if (putBack.get(session) !== ours.moves.length) session.save();
    putBack.set(session, ours.moves.length);
    return null;
  }
  const isWinLost = session.game.solved && theirs.puzzle === ours.puzzle && !isSecondAttempt;
  const holdsWork = session.game.inProgress || isWinLost;
  return { save: theirs, dropsMoves: holdsWork && !follows(theirs, ours) };
}
