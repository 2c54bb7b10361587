import { withChanges } from "../../game/game.js";
import { changesOf } from "../../game/hint.js";
import { counted } from "../words.js";
import { reasonStages } from "./stages.js";

/** @import { ExplainReport } from "../../engine/api.js" */
/** @import { OwnMark } from "../../game/game.js" */
/** @import { Stage } from "./stages.js" */

/**
 * @typedef {object} Position
 * @property {number} step counts from 0; the ending comes after the last
 * @property {readonly OwnMark[]} marks all that the earlier steps concluded
 * @property {boolean} [solved]
 *
 * @typedef {Position & Omit<Stage, "kind"> & { kind: Stage["kind"] | "ending" }} Frame
 */

/**
 * A solution as a row of frames from the empty board.
 * @param {ExplainReport} report of a puzzle with one solution
 * @param {import("../../game/puzzle.js").Puzzle} puzzle
 * @returns {Frame[]}
 */
export function walkthroughFrames(report, { size, stars, regions }) {
  /** @type {Frame[]} */
  const frames = [];
  /** @type {OwnMark[]} */
  let marks = regions.map(() => "empty");
  for (const [index, step] of report.steps.entries()) {
    for (const stage of reasonStages(step, size)) frames.push({ ...stage, step: index, marks });
    marks = withChanges(marks, changesOf(step, size));
  }
  const solved = marks.filter((mark) => mark === "piece").length === size * stars;
  const step = report.steps.length;
  return [
    ...frames,
    { ...endingWords(report, solved), kind: "ending", evidence: {}, step, marks, solved },
  ];
}

/**
 * @param {ExplainReport} report
 * @param {boolean} solved
 */
function endingWords({ steps, gave_up }, solved) {
  if (solved) {
    const text = `That took ${counted(steps.length, "step")}. Your own marks are as you left them.`;
    return { title: "The solution", text };
  }
  const text = gave_up
    ? "The rest of this puzzle was too much work to think through."
    : "None of Bezzel's techniques finds a next step here.";
  return { title: "This far only", text };
}
