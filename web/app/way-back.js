/** The game that the player left for a lesson, so that lessons can lead back to it. */

const GAME = /^#\/(queens|star-battle|daily\/|review\/)/;
const LESSONS = /^#\/learn(\/|$)/;

/** @type {string | null} */
let game = history.state?.game ?? null;

// It is also kept in the history entry, where it survives a reload and the Back button.
addEventListener("hashchange", ({ oldURL }) => {
  const left = new URL(oldURL).hash;
  if (!LESSONS.test(location.hash)) game = null;
  else {
    game = history.state?.game ?? (GAME.test(left) ? left : game);
    history.replaceState({ game }, "");
  }
});

/** The game's address, or null if the lessons were reached another way. */
export const wayBack = () => game;
