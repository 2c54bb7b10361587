/** The game that the player left for a lesson, the help or a print-out, to lead back to it. */

const GAME = /^#\/(queens|star-battle|eight-queens|daily\/|review\/)/;
const DETOURS = /^#\/(learn|help|print)(\/|$)/;

/** @type {string | null} */
let game = history.state?.game ?? null;

// It is also kept in the history entry, where it survives a reload and the Back button.
addEventListener("hashchange", ({ oldURL }) => {
  const left = new URL(oldURL).hash;
  if (!DETOURS.test(location.hash)) game = null;
  else {
    game = history.state?.game ?? (GAME.test(left) ? left : game);
    history.replaceState({ game }, "");
  }
});

/** The game's address, or null if this view was reached another way. */
export const wayBack = () => game;
