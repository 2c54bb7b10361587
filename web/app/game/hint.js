import { counted } from "../ui/words.js";
import { markAll } from "./game.js";
import { cellName, cellNamed } from "./puzzle.js";
import { changesOf, lookStage, reasonStages } from "./stages.js";

/** @import { HintReport, StepReport } from "../engine/api.js" */
/** @import { Mark } from "../board/board.js" */
/** @import { Change, Game } from "./game.js" */
/** @import { Variant } from "./variants.js" */

/**
 * @typedef {object} Hint
 * @property {string} about a technique's id, or "mistakes"
 * @property {import("./stages.js").Stage[]} stages each tells more than the one before
 * @property {Change[]} changes what follows the last stage
 */

/**
 * Auto marks that the player can see count as known.
 * @param {import("./puzzle.js").Puzzle} puzzle
 * @param {readonly Mark[]} visible
 * @param {Variant} variant
 */
export function hintRequest({ line, size }, visible, variant) {
  /** @param {Mark[]} wanted */
  const named = (...wanted) =>
    visible.flatMap((mark, cell) => (wanted.includes(mark) ? cellName(cell, size) : []));
  return /** @type {const} */ ({
    op: "hint",
    puzzle: line,
    placed: named("piece"),
    dots: named("note", "auto"),
    vocabulary: variant.id,
  });
}

/**
 * @param {HintReport} report
 * @param {Game} game
 * @param {Variant} variant
 * @returns {Hint | null}
 */
export function readHint({ mistakes, step }, game, variant) {
  const { size } = game.puzzle;
  // A wrong auto mark is only the shadow of a wrong piece.
  const wrong = mistakes
    .map((name) => cellNamed(name, size))
    .filter((cell) => game.marks[cell] !== "empty");
  if (wrong.length > 0) return mistakeHint(wrong, game, variant);
  return step && stepHint(step, size);
}

/**
 * @param {number[]} wrong
 * @param {Game} game
 * @param {Variant} variant
 * @returns {Hint}
 */
export function mistakeHint(wrong, { marks }, { piece, note }) {
  const pieces = wrong.filter((cell) => marks[cell] === "piece").length;
  const notes = wrong.length - pieces;
  const text = [
    pieces > 0 && `${counted(pieces, piece)} ${pieces === 1 ? "is" : "are"} in the wrong place.`,
    notes > 0 &&
      `${notes === 1 ? `1 ${note} covers a cell that needs` : `${notes} marked cells need`} a ${piece}.`,
  ]
    .filter(Boolean)
    .join(" ");
  const title = wrong.length === 1 ? "A mistake" : "Mistakes";
  return {
    about: "mistakes",
    stages: [{ kind: "reason", title, text, evidence: { faults: wrong } }],
    changes: markAll(wrong, "empty"),
  };
}

/**
 * @param {StepReport} step
 * @param {number} size
 * @returns {Hint}
 */
function stepHint(step, size) {
  return {
    about: step.technique,
    stages: [lookStage(step, size), ...reasonStages(step, size)],
    changes: changesOf(step, size),
  };
}
