/** The board that the player left for a lesson, the help or a print-out, to lead back to it. */

const BOARD = /^#\/(editor|queens|star-battle|eight-queens|daily\/|review\/)/;
const DETOURS = /^#\/(learn|help|print)(\/|$)/;

/** @type {string | null} */
let board = history.state?.board ?? null;

// It is also kept in the history entry, where it survives a reload and the Back button.
addEventListener("hashchange", ({ oldURL }) => {
  const left = new URL(oldURL).hash;
  if (!DETOURS.test(location.hash)) board = null;
  else {
    board = history.state?.board ?? (BOARD.test(left) ? left : board);
    history.replaceState({ board }, "");
  }
});

/** The board's address, or null if this view was reached another way. */
export const wayBack = () => board;
