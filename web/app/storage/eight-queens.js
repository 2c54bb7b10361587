import { expectSaved } from "./store.js";
import { areAtPeace, squaresOf } from "../game/eight-queens/chess.js";
import {
  betterScore,
  isSolved,
  MOST_STARS,
  MOST_STEPS,
  newGame,
  placedQueens,
  score,
  toggle,
} from "../game/eight-queens/game.js";
import { findLevel, LEVELS } from "../game/eight-queens/levels.js";

/** @import { Store } from "./store.js" */
/** @import { Game, Score } from "../game/eight-queens/game.js" */
/** @import { Level } from "../game/eight-queens/levels.js" */

const LAST_LEVEL = "eight-queens/last";
/** @param {Level} level */
export const gameKey = (level) => `eight-queens/game/${level.id}`;
/** @param {Level} level */
const bestKey = (level) => `eight-queens/best/${level.id}`;

/** @param {unknown} value */
const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/**
 * @param {Game} game
 * @returns {object}
 */
function toSaved({ level, done, undone, moves, hints, replaced }) {
  const attempt = { done, undone, moves, hints, replaced: replaced && toSaved(replaced) };
  return level.fresh ? { given: level.given, ...attempt } : attempt;
}

/**
 * @param {Level} level A fresh one.
 * @param {unknown} given
 * @returns {Level}
 */
function asDealt(level, given) {
  expectSaved(Array.isArray(given) && given.length > 0 && given.length < level.size, "given");
  expectSaved(areAtPeace(given, level.size), "given");
  return { ...level, given };
}

/**
 * Replays the moves, so that a damaged save cannot make an illegal position.
 * @param {Level} slot
 * @param {any} saved
 * @returns {Game}
 */
function fromSaved(slot, { given, done, undone, moves, hints, replaced }) {
  const level = slot.fresh ? asDealt(slot, given) : slot;
  expectSaved(Array.isArray(done) && Array.isArray(undone), "moves");
  expectSaved(done.length + undone.length <= MOST_STEPS, "length");
  const played = [...done, ...undone.toReversed()];
  expectSaved(isCount(moves) && moves >= played.length && isCount(hints), "counts");
  const squares = squaresOf(level.size);
  let replay = newGame(level);
  for (const square of played) {
    expectSaved(squares.includes(square), "square");
    replay = toggle({ ...replay, done: placedQueens(replay) }, square);
  }
  expectSaved(replay.moves === played.length, "illegal move");
  expectSaved(!replaced?.replaced, "earlier attempts");
  const earlier = replaced ? fromSaved(slot, replaced) : null;
  return { level, done, undone, moves, hints, replaced: earlier };
}

/**
 * The game carries the level as it was dealt.
 * @param {Store} store
 * @param {Level} level
 */
export function loadGame(store, level) {
  return store.read(gameKey(level), (saved) => fromSaved(level, saved)) ?? newGame(level);
}

/**
 * Saves the game and, once it is solved, any better score.
 * @param {Store} store
 * @param {Game} game
 */
export function saveGame(store, game) {
  store.write(gameKey(game.level), toSaved(game));
  if (!isSolved(game)) return;
  store.write(bestKey(game.level), betterScore(loadBest(store, game.level), score(game)));
}

/**
 * @param {Store} store
 * @param {Level} level
 * @returns {Score | null}
 */
export function loadBest(store, level) {
  return store.read(bestKey(level), ({ stars, moves, par }) => {
    expectSaved(isCount(moves) && isCount(stars) && stars >= 1 && stars <= MOST_STARS, "score");
    if (!level.fresh) return { stars, moves };
    expectSaved(isCount(par) && par <= moves, "par");
    return { stars, moves, par };
  });
}

/** @param {Store} store */
export function loadLastLevel(store) {
  return store.read(LAST_LEVEL, findLevel) ?? LEVELS[0];
}

/**
 * @param {Store} store
 * @param {Level} level
 */
export function saveLastLevel(store, level) {
  store.write(LAST_LEVEL, level.id);
}
