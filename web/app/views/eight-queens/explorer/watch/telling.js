/** A step of the search, in words and on the board. */

import { pictureOf } from "../../../../board/chess-picture.js";
import { cellOf, unitOf } from "../../../../game/eight-queens/chess.js";
import { figure, many } from "../parts.js";
import { isEnd, isSolution } from "./search.js";

/** @import { Move, Step, Strategy } from "./search.js" */

/** @type {Record<Strategy, { name: string, rule: string }>} */
export const STRATEGIES = {
  top: {
    name: "Top rank first",
    rule: "Fill the ranks from the top, each on its first safe square. When stuck, take a queen back.",
  },
  fewest: {
    name: "Fewest safe first",
    rule: "Always fill the rank with the fewest safe squares. When stuck, take a queen back.",
  },
};

/** @param {Step} step */
const isDeadEnd = ({ move }) => move?.kind === "place" && move.next?.safe.length === 0;

/**
 * @param {Step} step
 * @param {Strategy} strategy
 * @returns {{ title: string, text: string, tone?: string }}
 */
export function stepWords(step, strategy) {
  const { move, solutions } = step;
  if (!move) return { title: "An empty board", text: STRATEGIES[strategy].rule };
  if (isEnd(step))
    return {
      title: "The search is over",
      text: `With ${move.square} taken back, nothing is left to try. There are ${figure(solutions)} solutions, and no more.`,
    };
  if (isSolution(step))
    return {
      title: `Solution ${figure(solutions)}`,
      text: `A queen on ${move.square} fills the board, after ${many(step.placings, "placing")} and ${many(step.takeBacks, "take-back")}.`,
      tone: "win",
    };
  if (move.kind === "take-back") return { title: `Take back ${move.square}`, text: whyBack(move) };
  const title = `Place ${move.square}`;
  if (!move.next || !isDeadEnd(step)) return { title, text: whyHere(move, strategy) };
  const text = `${whyHere(move, strategy)} Now rank ${move.next.index + 1} has none.`;
  return { title: `${title}: a dead end`, text, tone: "fault" };
}

/**
 * @param {Move} move
 * @param {Strategy} strategy
 */
function whyHere({ square, rank: { index, safe } }, strategy) {
  const rank = `rank ${index + 1}`;
  if (safe.length === 1) return `It is the only safe square on ${rank}.`;
  if (square !== safe[0]) return `It is the next safe square on ${rank}.`;
  if (strategy === "top") return `It is the first safe square on ${rank}.`;
  return `It is the first of ${safe.length} safe squares on ${rank}, and no rank has fewer.`;
}

/** @param {Move} move */
function whyBack({ next }) {
  if (!next) return "To find another solution, go on as if this one had failed.";
  if (next.safe.length === 0) return `She left rank ${next.index + 1} without a safe square.`;
  return `With her there, every safe square on rank ${next.index + 1} has been tried.`;
}

/**
 * Squares that were given up are crossed. The rank in hand is outlined, or the one that is stuck.
 * @param {Step} step
 * @param {number} size
 * @returns {Partial<import("../../../../board/board.js").BoardState>}
 */
export function stepPicture(step, size) {
  const { move, queens, tried } = step;
  const picture = pictureOf(size, queens);
  const solved = isSolution(step);
  for (const square of tried) picture.marks[cellOf(square, size)] = "note";
  if (!move || solved || isEnd(step)) return { ...picture, solved, evidence: null };

  const impossible = isDeadEnd(step);
  const { index } = (impossible && move.next) || move.rank;
  const units = [unitOf({ kind: "rank", index }, size)];
  const evidence = { units, impossible, cells: [cellOf(move.square, size)] };
  return { ...picture, solved, evidence };
}
