/** The modes that a first visit does without. */

import { evidenceDrawing } from "../../../board/board.js";
import { presentHint } from "./hint.js";
import { presentPen } from "./pen.js";
import { presentRemark } from "./remark.js";
import { presentWalkthrough } from "./walkthrough.js";

export { answer } from "../questions.js";

/** @import { Play, Presentation } from "./index.js" */

// The words of a hint never come before its picture.
await evidenceDrawing.load();

/** @typedef {Exclude<import("../state.js").Mode, { name: "marking" | "paused" | "solved" | "dealing" }>} Aid */

/** @type {(mode: Aid, play: Play) => Partial<Presentation>} */
export function presentAid(mode, play) {
  const own = presentOwn(mode, play);
  if (!own.message) return own;
  const onClose = mode.name === "pen" ? undefined : () => play.send({ type: "dismiss" });
  return { ...own, isNews: true, message: { tone: "hint", onClose, ...own.message } };
}

/** @type {typeof presentAid} */
function presentOwn(mode, play) {
  switch (mode.name) {
    case "asking": {
      const isCheck = mode.question === "check" || mode.question === "rewind";
      const text = isCheck ? "Checking your marks…" : "Looking for the easiest step…";
      return mode.slow ? { message: { title: "Thinking", text } } : {};
    }
    case "remark":
      return presentRemark(mode, play);
    case "hint":
      return presentHint(mode, play);
    case "pen":
      return presentPen(mode, play);
    case "walkthrough":
      return presentWalkthrough(mode.refusal, play);
  }
}
