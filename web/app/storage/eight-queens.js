import { areAtPeace, squaresOf } from "../game/eight-queens/chess.js";
import * as Game from "../game/eight-queens/game.js";
import { ALL_LEVELS, findLevel, LEVELS } from "../game/eight-queens/levels.js";
import { expectSaved, isCount } from "./kind.js";
import { openSlot } from "./slot.js";

/** @import { Level } from "../game/eight-queens/levels.js" */
/** @import { Kind } from "./kind.js" */
/** @import { Store } from "./store.js" */

const LAST_KEY = "eight-queens/last";
const LEVEL_IDS = ALL_LEVELS.map(({ id }) => id).join("|");

/** @type {Kind<Level>} */
export const LAST_LEVEL = {
  keys: /^eight-queens\/last$/,
  unpack: levelNamed,
  pack: ({ id }) => id,
};

/** @type {Kind<Game.Score>} */
export const BEST_SCORES = {
  keys: new RegExp(`^eight-queens/best/(${LEVEL_IDS})$`),
  unpack({ stars, moves, par }, key) {
    expectSaved(
      isCount(moves) && isCount(stars) && stars >= 1 && stars <= Game.MOST_STARS,
      "score",
    );
    if (!levelNamed(key.split("/")[2]).fresh) return { stars, moves };
    expectSaved(isCount(par) && par <= moves, "par");
    return { stars, moves, par };
  },
};

/** @type {Kind<Game.Game>} each carries its level as it was dealt */
export const ATTEMPTS = {
  keys: new RegExp(`^eight-queens/game/(${LEVEL_IDS})$`),

  /** Replays the moves, so that a damaged save cannot make an illegal position. */
  unpack({ given, done, undone, moves, hints, replaced }, key) {
    let level = levelNamed(key.split("/")[2]);
    if (level.fresh) {
      expectSaved(Array.isArray(given) && given.length > 0 && given.length < level.size, "given");
      expectSaved(areAtPeace(given, level.size), "given");
      level = { ...level, given };
    }
    expectSaved(Array.isArray(done) && Array.isArray(undone), "moves");
    expectSaved(done.length + undone.length <= Game.MOST_STEPS, "length");
    const played = [...done, ...undone.toReversed()];
    expectSaved(isCount(moves) && moves >= played.length && isCount(hints), "counts");
    const squares = squaresOf(level.size);
    let replay = Game.newGame(level);
    for (const square of played) {
      expectSaved(squares.includes(square), "square");
      replay = Game.toggle({ ...replay, done: Game.placedQueens(replay) }, square);
    }
    expectSaved(replay.moves === played.length, "illegal move");
    expectSaved(!replaced?.replaced, "earlier attempts");
    const earlier = replaced ? ATTEMPTS.unpack(replaced, key) : null;
    return { level, done, undone, moves, hints, replaced: earlier };
  },

  pack: ({ level, replaced, ...attempt }) => ({
    ...(level.fresh && { given: level.given }),
    ...attempt,
    replaced: replaced && ATTEMPTS.pack?.(replaced),
  }),
};

/** @param {unknown} id */
function levelNamed(id) {
  const level = findLevel(id);
  expectSaved(level, "level");
  return level;
}

/** @param {Level} level */
const bestKey = (level) => `eight-queens/best/${level.id}`;

/** @type {(store: Store, level: Level) => Game.Score | null} */
export const readBest = (store, level) => store.read(BEST_SCORES, bestKey(level));

/** @type {(store: Store) => Level} */
export const readLastLevel = (store) => store.read(LAST_LEVEL, LAST_KEY) ?? LEVELS[0];

/** @type {(store: Store, level: Level) => void} */
export const writeLastLevel = (store, level) => store.write(LAST_LEVEL, LAST_KEY, level);

/**
 * A level's slot. Saving a solved game also records its score, if that is the best so far.
 * @param {Store} store
 * @param {Level} level
 */
export function openLevelSlot(store, level) {
  const slot = openSlot(store, ATTEMPTS, `eight-queens/game/${level.id}`);
  return {
    ...slot,
    load: () => slot.load() ?? Game.newGame(level),

    /** @param {Game.Game} game */
    save(game) {
      if (!slot.save(game)) return false;
      if (Game.isSolved(game)) {
        const best = Game.betterScore(readBest(store, level), Game.score(game));
        store.write(BEST_SCORES, bestKey(level), best);
      }
      return true;
    },
  };
}

/** @param {Store} store */
export function levelUnderWay(store) {
  const level = readLastLevel(store);
  return Game.isUnderWay(openLevelSlot(store, level).load()) ? level : null;
}
