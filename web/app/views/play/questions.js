/** What the play screen asks of the engine, and the mode that each answer leads to. */

import { EngineError } from "../../engine/client.js";
import { latestOnly } from "../../engine/latest.js";
import { markAll } from "../../game/game.js";
import { changesOf, hintRequest } from "../../game/hint.js";
import { cellNamed } from "../../game/puzzle.js";
import { planRewind } from "../../game/rewind.js";
import { lookStage, reasonStages } from "../../ui/explain/stages.js";
import { walkthroughFrames } from "../../ui/explain/walkthrough.js";
import { counted, sentence } from "../../ui/words.js";
import { visibleMarks } from "./modes/marking.js";

/** @import { Event, Hint, Outcome, Question } from "./state.js" */
/** @typedef {Pick<import("./modes/index.js").Play, "session" | "variant" | "engine" | "settings">} Asker */
/** @typedef {(asker: Asker, signal: AbortSignal) => Promise<Outcome>} Work */

/** @type {(title: string, text: string) => Outcome} */
const remark = (title, text) => ({ mode: { name: "remark", title, text } });

/** @type {(about: string) => import("./state.js").Effect} */
const counting = (about) => ({ kind: "hint", about });

/** @type {(hint: Hint) => Outcome} */
const showing = (hint) => ({
  mode: { name: "hint", hint, stage: 0 },
  effects: [counting(hint.about)],
});

/** @type {(refusal: string) => Outcome} */
const noWalkthrough = (refusal) => ({ mode: { name: "walkthrough", refusal } });

const ALL_WELL = remark("No mistakes", "The puzzle can still be finished from here.");

/** @type {Work} */
async function hint(asker, signal) {
  const { session, variant, engine } = asker;
  const { puzzle, marks } = session.game;
  const report = await engine.call(hintRequest(puzzle, visibleMarks(asker), variant), { signal });
  // A wrong auto mark is only the shadow of a wrong piece.
  const wrong = report.mistakes
    .map((name) => cellNamed(name, puzzle.size))
    .filter((cell) => marks[cell] !== "empty");
  if (wrong.length > 0) return showing(mistakeHint(wrong, asker));
  const { step } = report;
  if (step) {
    const stages = [lookStage(step, puzzle.size), ...reasonStages(step, puzzle.size)];
    return showing({ about: step.technique, stages, changes: changesOf(step, puzzle.size) });
  }
  const text = report.gave_up
    ? "This position was too much work to think through."
    : "Nothing is wrong so far, but none of Bezzel's techniques finds a next step here.";
  return remark("No hint", text);
}

/** @type {(wrong: number[], asker: Asker) => Hint} */
function mistakeHint(wrong, { session, variant: { piece, note } }) {
  const pieces = wrong.filter((cell) => session.game.marks[cell] === "piece").length;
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
 * Asks which marks are wrong. With several solutions, any one of them will do.
 * @type {(asker: Asker, signal: AbortSignal) => import("../../game/rewind.js").Check}
 */
export const checker =
  ({ session, variant, engine }, signal) =>
  async (marks) => {
    const { puzzle } = session.game;
    const { verdict, mistakes } = await engine.call(hintRequest(puzzle, marks, variant), {
      signal,
    });
    if (verdict === "unknown")
      throw new EngineError("gave-up", "This position was too much work to check.");
    const wrong = mistakes.map((name) => cellNamed(name, puzzle.size));
    return { wrong, unique: verdict === "unique" };
  };

/** @type {Work} Being told that all is well is help too. */
async function check(asker, signal) {
  const { wrong } = await checker(asker, signal)(asker.session.game.marks);
  if (wrong.length > 0) return showing(mistakeHint(wrong, asker));
  return { ...ALL_WELL, effects: [counting("mistakes")] };
}

/** @type {Work} After a check, which has counted already, it is no further hint. */
async function rewind(asker, signal) {
  const { game } = asker.session;
  const step = await planRewind(game, checker(asker, signal));
  const last = game.moves.at(-1);
  const effects = last?.kind === "hint" && last.about === "mistakes" ? [] : [counting("mistakes")];
  if (!step) return { ...ALL_WELL, effects };
  const changed = `${counted(step.changes.length, "cell")} changed`;
  const text = `This is the board just before the first mistake: ${changed}. Undo takes you back.`;
  return { ...remark("Rewound", text), effects: [...effects, step] };
}

/** @type {Work} */
async function walkthrough({ session, variant, engine }, signal) {
  const { puzzle } = session.game;
  const request = /** @type {const} */ ({
    op: "explain",
    puzzle: puzzle.line,
    vocabulary: variant.id,
  });
  const report = await engine.call(request, { signal });
  const { steps, verdict, gave_up } = report;
  if (steps.length > 0) {
    const walk = { frames: walkthroughFrames(report, puzzle), place: 0 };
    return { mode: { name: "walkthrough" }, walk, effects: [counting("walkthrough")] };
  }
  if (gave_up) return noWalkthrough("This puzzle was too much work to think through.");
  if (verdict === "unique")
    return noWalkthrough("None of Bezzel's techniques finds a first step here.");
  const solutions = verdict === "none" ? "no solution" : "several solutions";
  return noWalkthrough(`This puzzle has ${solutions}, so no reasoning leads to the end of it.`);
}

const WORK = { hint, check, rewind, walkthrough };
const FAILED = { hint: "No hint", check: "Not checked", rewind: "Not rewound" };

/** @type {(question: Question, asker: Asker, send: (event: Event) => void, signal: AbortSignal) => void} */
export function answer(question, asker, send, signal) {
  /** @param {Outcome} outcome */
  const done = (outcome) => send({ type: "answered", outcome });
  latestOnly(signal).run({
    work: () => WORK[question](asker, signal),
    done,
    slow: () => send({ type: "slow" }),
    failed({ message }) {
      const why = sentence(message);
      done(question === "walkthrough" ? noWalkthrough(why) : remark(FAILED[question], why));
    },
  });
}
