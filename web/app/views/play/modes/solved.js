import { button, link } from "../../../ui/buttons.js";
import { h } from "../../../ui/dom.js";
import { resultText } from "../news.js";

/** @import { Play, Presentation } from "./index.js" */

/** @type {(play: Play) => Partial<Presentation>} */
export function presentSolved(play) {
  const { afterWin, newBoard, share, reviewAddress } = play.games;
  // The second half of a double tap on a hint's button must not sweep the result away.
  /** @param {MouseEvent} event */
  const onclick = (event) => event.detail < 2 && newBoard();
  const label = afterWin?.label ?? "Next board";
  return {
    message: {
      tone: "win",
      title: "Solved",
      text: [resultText(play), afterWin?.news()].filter(Boolean).join(" "),
      offer: [
        link("Review", reviewAddress()),
        button("Share", share, "link"),
        offerWalkthrough(play),
      ],
      actions: [h("button", { type: "button", class: "button primary", onclick }, label)],
    },
  };
}

/** @param {Play} play */
export const offerWalkthrough = ({ session, send }) =>
  session.verdict === "unique" &&
  button("Walk me through it", () => send({ type: "ask", question: "walkthrough" }), "link");
