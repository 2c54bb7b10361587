import { findClashes } from "../../game/rules.js";

/** @import { BoardState } from "../../board/board.js" */

/**
 * What the board shows of a game.
 * @param {import("../../game/game.js").Game} game
 * @param {Pick<BoardState, "marks" | "evidence" | "notation">} live these reach beyond its moves
 * @returns {Partial<BoardState>}
 */
export function gamePicture(game, { marks, evidence, notation }) {
  return {
    marks,
    clashes: findClashes(game.puzzle, game.marks).flatMap((clash) => clash.cells),
    trial: game.trial ?? [],
    // Jottings would be taken for part of an explanation.
    notation: game.solved || evidence?.spotlight ? null : notation,
    evidence,
    numbered: evidence !== null || game.trial !== null,
    solved: game.solved,
  };
}

/**
 * What the board shows of a walkthrough, which is nothing of the player's.
 * @param {import("../../game/walkthrough.js").Frame} frame
 * @returns {Partial<BoardState>}
 */
export function framePicture({ marks, evidence, solved = false }) {
  const own = { clashes: [], trial: [], notation: null };
  return { ...own, marks: [...marks], evidence, numbered: true, solved };
}
