import { counted } from "../ui/words.js";
import { markAll } from "./game.js";
import { cellName, cellNamed } from "./puzzle.js";

/** @import { HintReport, StepReport } from "../engine/api.js" */
/** @import { Mark } from "../board/board.js" */
/** @import { Change, Game } from "./game.js" */
/** @import { Variant } from "./variants.js" */

/**
 * @typedef {object} Stage
 * @property {string} text
 * @property {import("../board/evidence.js").Evidence} evidence
 * @property {string} next the label of the button that goes on
 *
 * @typedef {object} Hint
 * @property {string} about a technique's id, or "mistakes"
 * @property {string} title
 * @property {Stage[]} stages each tells more than the one before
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
function mistakeHint(wrong, { marks }, { piece, note }) {
  const pieces = wrong.filter((cell) => marks[cell] === "piece").length;
  const notes = wrong.length - pieces;
  const text = [
    pieces > 0 && `${counted(pieces, piece)} ${pieces === 1 ? "is" : "are"} in the wrong place.`,
    notes > 0 &&
      `${notes === 1 ? `1 ${note} covers a cell that needs` : `${notes} marked cells need`} a ${piece}.`,
  ]
    .filter(Boolean)
    .join(" ");
  return {
    about: "mistakes",
    title: wrong.length === 1 ? "A mistake" : "Mistakes",
    stages: [{ text, evidence: { faults: wrong }, next: "Remove" }],
    changes: markAll(wrong, "empty"),
  };
}

/**
 * @param {StepReport} step
 * @param {number} size
 * @returns {Hint}
 */
function stepHint(step, size) {
  /** @param {string[]} names */
  const cells = (names) => names.map((name) => cellNamed(name, size));
  const changes = [...markAll(cells(step.stars), "piece"), ...markAll(cells(step.empties), "note")];
  const place = { units: step.units, counterUnits: step.counter_units, spotlight: true };
  const hasUnits = step.units.length + step.counter_units.length > 0;
  const supposed = markAll(cells(step.supposed ? [step.supposed] : []), "piece");
  const reason = {
    ...place,
    cells: cells(step.cells),
    blocks: step.blocks.map(cells),
    ghosts: [...changes, ...supposed].flatMap(([cell, mark]) =>
      mark === "empty" ? [] : { cell, mark },
    ),
  };
  return {
    about: step.technique,
    title: step.name,
    stages: [
      {
        text: step.look,
        evidence: hasUnits ? place : { ...place, cells: reason.cells },
        next: "Why?",
      },
      { text: step.text, evidence: reason, next: "Apply" },
    ],
    changes,
  };
}
