/** The rules of one attempt at a level. Every action returns a new game, or the same if refused. */

import { attackersOf } from "./chess.js";
import { isDealt, par } from "./levels.js";

/** @import { Level } from "./levels.js" */

/**
 * @typedef {object} Game
 * @property {Level} level
 * @property {readonly string[]} done The squares toggled, oldest first.
 * @property {readonly string[]} undone What redo would toggle, the next one last.
 * @property {number} moves Placings and liftings, including those since undone.
 * @property {number} hints
 * @property {Game | null} replaced What a restart or a new deal put aside, until the next move.
 */

/**
 * @typedef {object} Score
 * @property {number} stars
 * @property {number} moves
 * @property {number} [par] Of a fresh level, where it differs from deal to deal.
 */

export const MOST_STARS = 3;

/** Past so many steps, Undo forgets the queens that have come and gone. */
export const MOST_STEPS = 1000;

/**
 * @param {Level} level
 * @returns {Game}
 */
export function newGame(level) {
  return { level, done: [], undone: [], moves: 0, hints: 0, replaced: null };
}

/**
 * The player's queens, in the order in which they were put down.
 * @param {Game} game
 */
export function placedQueens(game) {
  /** @type {Set<string>} */
  const placed = new Set();
  for (const square of game.done) {
    if (!placed.delete(square)) placed.add(square);
  }
  return [...placed];
}

/** @param {Game} game */
export const allQueens = (game) => [...game.level.given, ...placedQueens(game)];
/** @param {Game} game */
export const isSolved = (game) => allQueens(game).length === game.level.size;
/** @param {Game} game */
export const isUnderWay = (game) => game.moves > 0 && !isSolved(game);
/** @param {Game} game */
export const canUndo = (game) => game.done.length > 0 || game.replaced !== null;
/** @param {Game} game */
export const canRedo = (game) => game.undone.length > 0;
/** @param {Game} game */
export const canRestart = (game) => game.moves > 0 || game.hints > 0;

/**
 * Places a queen on a safe square, or lifts one of the player's own.
 * @param {Game} game
 * @param {string} square
 * @returns {Game}
 */
export function toggle(game, square) {
  const locked = !isDealt(game.level) || isSolved(game) || game.level.given.includes(square);
  if (locked || attackersOf(square, allQueens(game)).length > 0) return game;
  const done = [...(game.done.length < MOST_STEPS ? game.done : placedQueens(game)), square];
  return { ...game, done, undone: [], moves: game.moves + 1, replaced: null };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function undo(game) {
  const last = game.done.at(-1);
  if (last === undefined) return game.replaced ?? game;
  return { ...game, done: game.done.slice(0, -1), undone: [...game.undone, last] };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function redo(game) {
  const next = game.undone.at(-1);
  return next === undefined ? game : { ...toggle(game, next), undone: game.undone.slice(0, -1) };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function restart(game) {
  return canRestart(game) ? deal(game, game.level.given) : game;
}

/**
 * Begins again with these queens given. Undo brings back the last attempt that had a move in it.
 * @param {Game} game
 * @param {readonly string[]} given
 * @returns {Game}
 */
export function deal(game, given) {
  const replaced = game.moves > 0 ? { ...game, replaced: null } : game.replaced;
  return { ...newGame({ ...game.level, given }), replaced };
}

/**
 * @param {Game} game
 * @returns {Game}
 */
export function takeHint(game) {
  return { ...game, hints: game.hints + 1 };
}

/**
 * What a solved game has earned.
 * @param {Game} game
 * @returns {Score}
 */
export function score({ level, moves, hints }) {
  const isPerfect = moves === par(level) && hints === 0;
  const stars = isPerfect ? MOST_STARS : moves <= 2 * par(level) ? 2 : 1;
  return level.fresh ? { stars, moves, par: par(level) } : { stars, moves };
}

/**
 * More stars win, then fewer moves over par.
 * @param {Score | null} best
 * @param {Score} latest
 */
export function betterScore(best, latest) {
  if (!best) return latest;
  const excess = (/** @type {Score} */ { moves, par = 0 }) => moves - par;
  const gain = latest.stars - best.stars || excess(best) - excess(latest);
  return gain > 0 ? latest : best;
}
