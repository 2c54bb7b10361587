import { button, iconButton, link } from "../../../ui/buttons.js";
import { offerWalkthrough } from "./solved.js";

/** @import { Play, Presentation } from "./index.js" */

/** The label of the button that goes on from each kind of stage. */
const ONWARD = {
  look: "Why?",
  reason: "Apply",
  supposition: "Follow",
  link: "Next",
  "dead-end": "Apply",
};

/** @type {(mode: import("../state.js").HintMode, play: Play) => Partial<Presentation>} */
export function presentHint({ hint, stage }, play) {
  const { send } = play;
  const { kind, title, detail, text, evidence } = hint.stages[stage];
  const next = () => send({ type: "next" });
  if (hint.about === "mistakes") {
    const rewind = button("Rewind", () => send({ type: "ask", question: "rewind" }));
    const actions = [rewind, button("Remove", next, "primary")];
    /** @type {Presentation["message"]} */
    const message = { title, text, tone: "fault", actions, offer: offerWalkthrough(play) };
    return { message, picture: { evidence, numbered: true } };
  }
  const canGoBack = kind === "link" || kind === "dead-end";
  const canSkip = kind === "supposition" || kind === "link";
  const actions = [
    canGoBack && iconButton("back", "Back", () => send({ type: "back" })),
    canSkip && button("Skip", () => send({ type: "go", place: Infinity })),
    button(ONWARD[kind], next, "primary"),
  ].filter((action) => action !== false);
  const lesson = `#/learn/${hint.about}`;
  const href = kind === "reason" || kind === "supposition" ? lesson : undefined;
  const offer = kind === "look" ? [link("Lesson", lesson), offerWalkthrough(play)] : null;
  return {
    message: { title, href, detail, text, actions, offer },
    // Jottings would be taken for part of an explanation.
    picture: { evidence, numbered: true, notation: null },
  };
}
