import { solvedDailies } from "./daily-summary.js";
import { originOf, peek } from "./slots.js";
import { readSolves } from "./solves.js";

/** How many solved dailies keep their moves, for the review. The others keep their record. */
const WINS_KEPT = 14;

/**
 * Years of moves would fill the storage, so this drops the dailies that hold no unfinished work:
 * older wins, and boards of past days on which no move was made.
 * @param {import("./store.js").Store} store
 * @param {string} day today
 */
export function tidyDailies(store, day) {
  const solved = solvedDailies(readSolves(store));
  /** @type {{ key: string, when: string }[]} */
  const wins = [];
  for (const key of store.keys("game/")) {
    const { daily } = originOf(key);
    const game = daily && peek(store, key)?.game;
    if (!daily || !game) continue;
    const solve = solved.get(`${key.split("/")[1]}/${daily}`);
    if (game.solved && solve) wins.push({ key, when: solve.when });
    else if (game.moves.length === 0 && daily < day) store.remove(key);
  }
  wins.sort((a, b) => b.when.localeCompare(a.when));
  for (const { key } of wins.slice(WINS_KEPT)) store.remove(key);
}
