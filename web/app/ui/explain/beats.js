/** One beat of a proof, in as many stages as it takes to read. */

import { cornerOf } from "../../game/geometry.js";
import { cellNamed } from "../../game/puzzle.js";
import { concluded, countPicture, foundParts, refutationPicture, totals } from "./pictures.js";
import { excerpt, fits, pages } from "./wording.js";

/** @import { Ghost } from "../../board/evidence.js" */
/** @import { Beat, Trial } from "../../engine/api.js" */
/** @import { Puzzle } from "../../game/puzzle.js" */
/** @import { Stage } from "./stages.js" */

/**
 * @typedef {{ ghosts: Ghost[], supposed: Ghost[] }} Known what earlier beats have marked
 * @typedef {Omit<Stage, "title" | "text">} Wordless
 */

/** A count of more lines, regions and groups than this shows one side at a time. */
const NARROW = 3;
/** A supposition has either no tally or no offer to test it, which frees so many characters. */
const FREED = 20;

/**
 * One stage if it is soon read. Otherwise the need, the room and the conclusion come in turn.
 * @type {(beat: Beat, known: Known, puzzle: Puzzle) => Omit<Stage, "title">[]}
 */
export function beatStages(beat, known, puzzle) {
  const { evidence, tally } = countPicture(beat, puzzle);
  const { parts = [] } = evidence;
  const premises = { tally, evidence: { ...evidence, ...known } };
  const conclusion = {
    tally,
    refutations: beat.trials.map((trial) => refutation(beat, trial, known, puzzle)),
    evidence: {
      ...premises.evidence,
      parts: [...parts, ...foundParts(beat, puzzle.size)],
      marked: concluded(beat, puzzle.size),
      impossible: beat.impossible,
    },
  };

  /** @type {(picture: Wordless, from: number, to?: number, more?: number) => Omit<Stage, "title">[]} */
  const told = (picture, from, to, more) =>
    pages(excerpt(beat, from, to), more).map((words) => ({ ...picture, ...words }));
  const [needEnd, roomEnd] = beat.breaks;
  const isNarrow = parts.filter(({ kind }) => kind !== "block").length <= NARROW;
  if (roomEnd === undefined || (isNarrow && fits(beat))) return told(conclusion, 0);

  const supposition = supposing(beat, conclusion, known);
  const last = told({ ...conclusion, ...supposition }, roomEnd, undefined, supposition ? FREED : 0);
  if (isNarrow && fits(excerpt(beat, 0, roomEnd))) return [...told(premises, 0, roomEnd), ...last];

  const need = {
    tally: tally && { ...tally, isPartial: true },
    evidence: {
      ...premises.evidence,
      parts: parts.filter(({ side }) => side === "need"),
      cells: [],
    },
  };
  return [...told(need, 0, needEnd), ...told(premises, needEnd, roomEnd), ...last];
}

/** @type {(beat: Beat, trial: Trial, known: Known, puzzle: Puzzle) => Stage & { cell: number }} */
function refutation(beat, trial, known, puzzle) {
  const { evidence, tally } = refutationPicture(beat, trial, puzzle);
  const cell = cellNamed(trial.cell, puzzle.size);
  const { x, y } = cornerOf(cell, puzzle.size);
  const supposed = [...known.supposed, ...(evidence.supposed ?? [])];
  const ghosts = [...known.ghosts, ...(evidence.ghosts ?? [])];
  return {
    cell,
    title: `Row ${y + 1}, column ${x + 1}`,
    text: trial.text,
    mentions: trial.mentions,
    tally,
    evidence: { ...evidence, supposed, ghosts, impossible: true },
  };
}

/**
 * With room to spare, the words go on to suppose a piece on a marked cell, and the sum as it stood
 * would contradict them. One marked cell is shown with that piece; with more, a tap shows each.
 * @type {(beat: Beat, conclusion: Wordless, known: Known) => Partial<Stage> | null}
 */
function supposing(beat, { tally, evidence, refutations = [] }, known) {
  if (!tally || beat.impossible || beat.empties.length === 0) return null;
  const { needed, fitting } = totals(tally);
  if (fitting <= needed) return null;
  const [first, ...others] = refutations;
  const isAlone = others.length === 0 && known.supposed.length === 0;
  if (!isAlone || !first.tally || totals(first.tally).needed !== needed)
    return { tally: undefined };
  const { marked, cells } = evidence ?? {};
  return { tally: first.tally, evidence: { ...first.evidence, marked, cells } };
}
