import { markDrawing } from "../../board/marks.js";
import { MOST_STARS } from "../../game/eight-queens/game.js";
import { h } from "../dom.js";

/** @param {number} stars */
export const starsText = (stars) => `${stars} of ${MOST_STARS} stars`;

/**
 * A row of stars, hollow where they are not yet earned.
 * @param {number} stars
 */
export function starRow(stars) {
  return h(
    "span",
    { class: "star-row", role: "img", "aria-label": starsText(stars) },
    Array.from({ length: MOST_STARS }, (_, index) =>
      h("span", { class: index < stars && "earned" }, markDrawing("star")),
    ),
  );
}
