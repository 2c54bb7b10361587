import { markDrawing } from "../../board/marks.js";
import { VARIANTS } from "../../game/variants.js";
import { dailySummary } from "../../storage/daily-summary.js";
import { readProgress } from "../../storage/progress.js";
import { currentPreset, peek, presetKey } from "../../storage/slots.js";
import { readSolves } from "../../storage/solves.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { boardLabel, clockTime } from "../../ui/words.js";
import { isSolved } from "../../game/eight-queens/game.js";
import { loadGame, loadLastLevel } from "../../storage/eight-queens.js";
import { doorways, welcome } from "./doorways.js";
import { chessPicture, regionPicture } from "./pictures.js";

/** @import { Services } from "../../ui/view.js" */

const PITCHES = {
  queens: "One queen in each row, column and region. None may touch.",
  "star-battle": "The pencil-and-paper classic, with one star or up to six.",
  "eight-queens": "The chess problem of 1848, to play and explore.",
};

/** @type {import("../../ui/view.js").View["mount"]} */
export function mount(container, context) {
  container.append(
    h(
      "div",
      { class: "home" },
      h(
        "div",
        { class: "masthead" },
        markDrawing("queen"),
        h("h1", {}, "Bezzel"),
        h("p", {}, "Three puzzles of pure reasoning"),
      ),
      isNewcomer(context) && welcome(context.store),
      h(
        "div",
        { class: "game-cards" },
        VARIANTS.map((variant) =>
          card(
            variant.id,
            variant.title,
            regionPicture(variant),
            unfinishedBoard(variant, context),
          ),
        ),
        card("eight-queens", "Eight Queens", chessPicture(), unfinishedLevel(context)),
      ),
      doorways(dailySummary(context.store)),
    ),
  );
  return () => {};
}

/**
 * @param {keyof typeof PITCHES} id
 * @param {string} title
 * @param {HTMLElement} picture
 * @param {string | null} unfinished what there is to resume
 */
function card(id, title, picture, unfinished) {
  return h(
    "a",
    { class: "game-card", href: `#/${id}` },
    h("div", { class: "game-picture", "aria-hidden": "true" }, picture),
    h("h2", {}, title),
    h("p", {}, PITCHES[id]),
    h(
      "span",
      { class: "game-start" },
      unfinished ? "Resume" : "Play",
      icon("forward"),
      unfinished && h("small", {}, unfinished),
    ),
  );
}

/**
 * @param {import("../../game/variants.js").Variant} variant
 * @param {Services} services
 */
function unfinishedBoard(variant, { store, settings }) {
  const saved = peek(store, presetKey(variant, currentPreset(variant, settings)));
  if (!saved?.game.inProgress) return null;
  const label = boardLabel(saved.game.puzzle, saved.save.level);
  return settings.get("showClock") ? `${label} · ${clockTime(saved.save.elapsed)}` : label;
}

/**
 * Someone who has neither answered the offer of a first minute nor played a board with regions.
 * @param {Services} services
 */
function isNewcomer({ store, settings }) {
  const hasMarked = VARIANTS.some((variant) => {
    const saved = peek(store, presetKey(variant, currentPreset(variant, settings)));
    return Boolean(saved?.game.moves.length);
  });
  return !hasMarked && readProgress(store).firstMinute === null && readSolves(store).length === 0;
}

/** @param {Services} services */
function unfinishedLevel({ store }) {
  const game = loadGame(store, loadLastLevel(store));
  return game.moves > 0 && !isSolved(game) ? game.level.name : null;
}
