import { withChanges } from "../../game/game.js";
import { changesOf } from "../../game/hint.js";
import { readPuzzle } from "../../game/puzzle.js";
import { marksNamed } from "../../game/share.js";
import { lookStage, reasonStages } from "../../ui/explain/stages.js";

/** @import { DrillReport, StepReport } from "../../engine/api.js" */
/** @import { Page } from "./screen.js" */
/** @typedef {ReturnType<typeof readPosition>} Position */

/** @type {Record<string, string | undefined>} */
const ONWARD = { look: "Why?", supposition: "Follow" };

/** @param {DrillReport} report */
export function readPosition(report) {
  const puzzle = readPuzzle(report.puzzle);
  return { ...report, puzzle, marks: marksNamed(report, puzzle.size) };
}

/**
 * The idea of a technique and how to spot it, beside the untouched position.
 * @param {Position} position
 * @param {import("./course.js").Topic} topic
 * @returns {Page[]}
 */
export function theoryPages({ marks }, { level, summary, lesson }) {
  const legend = level === "easy" ? " (A cell with no mark yet is called open.)" : "";
  return [
    { title: "The idea", text: summary + legend, marks, evidence: null },
    { title: "How to spot it", text: lesson, marks, evidence: null },
  ];
}

/**
 * Why a step holds, as a hint would tell it.
 * @param {Position} position
 * @param {StepReport} step
 * @returns {Page[]}
 */
export function reasonPages({ puzzle, marks }, step) {
  return reasonStages(step, puzzle.size).map((stage) => pageOf(stage, marks));
}

/**
 * The position's own step in full: where to look, why, and the board with its marks made.
 * @param {Position} position
 * @param {import("./course.js").Topic} topic
 * @returns {Page[]}
 */
export function workedPages(position, { variant }) {
  const { puzzle, marks, step } = position;
  const changes = changesOf(step, puzzle.size);
  const gains = [
    step.stars.length > 0 && `places ${amount(step.stars, variant.piece)}`,
    step.empties.length > 0 && `rules out ${amount(step.empties, "cell")}`,
  ].filter(Boolean);
  return [
    { ...pageOf(lookStage(step, puzzle.size), marks), title: "Where to look" },
    ...reasonPages(position, step),
    {
      title: "The result",
      text: `The step ${gains.join(" and ")}, with no guessing.`,
      marks: withChanges(marks, changes),
      evidence: { cells: changes.map(([cell]) => cell) },
    },
  ];
}

/** @type {(cells: string[], noun: string) => string} */
const amount = ({ length }, noun) => (length === 1 ? `one ${noun}` : `${length} ${noun}s`);

/** @type {(stage: import("../../ui/explain/stages.js").Stage, marks: Page["marks"]) => Page} */
const pageOf = ({ kind, ...stage }, marks) => ({ ...stage, marks, onward: ONWARD[kind] });
