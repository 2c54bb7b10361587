import { counted } from "../ui/words.js";
import { withChanges } from "./game.js";
import { changesOf, reasonStages } from "./stages.js";

/** @import { ExplainReport } from "../engine/api.js" */
/** @import { OwnMark } from "./game.js" */
/** @import { Stage } from "./stages.js" */

/**
 * @typedef {object} Position
 * @property {number} step counts from 0; the ending comes after the last
 * @property {readonly OwnMark[]} marks all that the earlier steps concluded
 * @property {boolean} [solved]
 *
 * @typedef {Position & Omit<Stage, "kind"> & { kind: Stage["kind"] | "ending" }} Frame
 */

/** A solution as a row of frames from the empty board, and a place in that row. */
export class Walkthrough {
  /** @type {Frame[]} */
  #frames = [];
  #place = 0;

  /**
   * @param {ExplainReport} report of a puzzle with one solution
   * @param {import("./puzzle.js").Puzzle} puzzle
   */
  constructor(report, { size, stars, regions }) {
    this.steps = report.steps.length;
    /** @type {OwnMark[]} */
    let marks = regions.map(() => "empty");
    for (const [index, step] of report.steps.entries()) {
      for (const stage of reasonStages(step, size))
        this.#frames.push({ ...stage, step: index, marks });
      marks = withChanges(marks, changesOf(step, size));
    }
    const solved = marks.filter((mark) => mark === "piece").length === size * stars;
    this.#frames.push({
      ...endingWords(report, solved),
      kind: "ending",
      evidence: {},
      step: this.steps,
      marks,
      solved,
    });
  }

  get frame() {
    return this.#frames[this.#place];
  }

  get atStart() {
    return this.#place === 0;
  }

  get atEnd() {
    return this.#place === this.#frames.length - 1;
  }

  /** @param {number} frames backwards when negative; it stops at either end */
  move(frames) {
    this.#place = Math.min(Math.max(this.#place + frames, 0), this.#frames.length - 1);
  }

  /**
   * Goes to the beginning of a step, past any links on the way.
   * @param {number} step
   */
  goToStep(step) {
    this.#place = this.#frames.findIndex((frame) => frame.step >= Math.min(step, this.steps));
  }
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
