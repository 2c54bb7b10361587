import { isSolved } from "./rules.js";

/**
 * @typedef {"empty" | "piece" | "note"} OwnMark
 * @typedef {[cell: number, mark: OwnMark]} Change
 * @typedef {"tap" | "toggle" | "drag" | "hint" | "restart"} Source
 *
 * @typedef {{ kind: "mark", by: Source, changes: Change[] }
 *   | { kind: "undo" | "redo" }
 *   | { kind: "hint", about: string }} Action
 *   A hint is about a technique, by its id, about "mistakes", or a "walkthrough".
 *
 * @typedef {Action & { at: number }} Move an action, and the clock's milliseconds at the time
 */

/**
 * A puzzle and the moves made on it. The list only grows: an undo is a move too, so the whole
 * solve can be replayed. Everything else here is derived from it.
 */
export class Game {
  /** @type {Move[]} */
  moves = [];
  /** @type {readonly OwnMark[]} */
  marks;
  solved = false;
  /** @type {Change[][]} what would take back each step that stands */
  #undoable = [];
  /** @type {Change[][]} */
  #redoable = [];

  /**
   * @param {import("./puzzle.js").Puzzle} puzzle
   * @param {Move[]} [moves]
   */
  constructor(puzzle, moves = []) {
    this.puzzle = puzzle;
    this.marks = puzzle.regions.map(() => "empty");
    for (const move of moves) this.play(move);
  }

  get canUndo() {
    return !this.solved && this.#undoable.length > 0;
  }

  get canRedo() {
    return !this.solved && this.#redoable.length > 0;
  }

  get isBlank() {
    return this.marks.every((mark) => mark === "empty");
  }

  /** Whether replacing this game would lose work, which a restart still holds in its undo. */
  get inProgress() {
    return this.canUndo;
  }

  get hintsTaken() {
    return this.moves.filter((move) => move.kind === "hint").length;
  }

  /**
   * Records the move, unless it would do nothing.
   * @param {Move} move
   * @returns {boolean} whether it was recorded
   */
  play(move) {
    if (this.solved) return false;
    if (move.kind === "mark") {
      if (move.changes.every(([cell, mark]) => this.marks[cell] === mark)) return false;
      this.#undoable.push(this.#change(move.changes));
      this.#redoable = [];
    } else if (move.kind !== "hint") {
      const stacks = [this.#undoable, this.#redoable];
      const [from, to] = move.kind === "undo" ? stacks : stacks.reverse();
      const changes = from.pop();
      if (!changes) return false;
      to.push(this.#change(changes));
    }
    this.moves.push(move);
    return true;
  }

  /**
   * @param {Change[]} changes
   * @returns {Change[]} what takes them back
   */
  #change(changes) {
    const before = this.marks;
    this.marks = withChanges(before, changes);
    this.solved = isSolved(this.puzzle, this.marks);
    return changes.map(([cell]) => [cell, before[cell]]);
  }
}

/**
 * @param {readonly OwnMark[]} marks
 * @param {Change[]} changes
 */
export function withChanges(marks, changes) {
  const changed = [...marks];
  for (const [cell, mark] of changes) changed[cell] = mark;
  return changed;
}

/** @type {(cells: number[], mark: OwnMark) => Change[]} */
export const markAll = (cells, mark) => cells.map((cell) => [cell, mark]);
