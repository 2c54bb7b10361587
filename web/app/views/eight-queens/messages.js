/** What the panel beside the board shows. */

import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { allQueens, isSolved, MOST_STARS, restart, score, undo } from "./game.js";
import { levelAddress } from "./level-list.js";
import { LEVELS } from "./levels.js";
import { resultText } from "./remarks.js";
import { starRow, starsText } from "./stars.js";

/** @import { Session } from "./session.js" */
/** @typedef {import("../../ui/play-layout.js").Message & { spoken?: string }} SpokenMessage */

/**
 * @param {Session} session
 * @param {() => unknown} openLevels
 * @returns {SpokenMessage}
 */
export function messageFor(session, openLevels) {
  const { game, remark, hasMore, deadEnd } = session.view();
  if (isSolved(game)) return result(session, openLevels);
  if (remark) {
    const label = remark.offer?.label ?? (hasMore && "Tell me more");
    const actions = label ? [button(label, session.hint, "primary")] : [];
    return { ...spokenAloud(remark), actions, onClose: session.dismiss };
  }
  if (deadEnd) {
    const actions = [button("Undo", () => session.play(undo), "primary")];
    return { ...spokenAloud(deadEnd), actions };
  }
  return rules(game);
}

/** @param {import("./remarks.js").Remark} remark */
function spokenAloud({ title, text, tone }) {
  return { title, text, tone, spoken: `${title}. ${text}` };
}

/** @param {import("./game.js").Game} game */
function rules(game) {
  const standing = allQueens(game).length;
  const queens = counted(game.level.size - standing, standing > 0 ? "more queen" : "queen");
  return {
    text: [
      h("strong", {}, `Place ${queens}, with no two on one row, column or diagonal.`),
      "Tap a square to place a queen, and again to lift her. Striped squares are under attack.",
    ],
  };
}

/**
 * @param {Session} session
 * @param {() => unknown} openLevels
 * @returns {SpokenMessage}
 */
function result(session, openLevels) {
  const { game } = session.view();
  const { stars } = score(game);
  const next = LEVELS[LEVELS.indexOf(game.level) + 1];
  const onward = next
    ? h("a", { class: "button primary", href: levelAddress(next) }, "Next level")
    : button("All levels", openLevels, "primary");
  const retry = stars < MOST_STARS ? [button("Retry", () => session.play(restart))] : [];
  return {
    title: "Solved",
    text: [starRow(stars), resultText(game)],
    tone: "win",
    actions: [onward, ...retry],
    spoken: `Solved, with ${starsText(stars)}. ${resultText(game)}`,
  };
}
