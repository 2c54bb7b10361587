import { VARIANTS } from "../game/variants.js";
import { solvedDailies } from "./daily-summary.js";
import { dailyKey, peek } from "./games.js";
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
  for (const { id } of VARIANTS)
    for (const key of store.keys(dailyKey(id, ""))) {
      const saved = peek(store, key);
      const daily = saved?.save.origin.day;
      if (!daily) continue;
      const solve = solved.get(`${id}/${daily}`);
      if (saved.game.solved && solve) wins.push({ key, when: solve.when });
      else if (saved.game.moves.length === 0 && daily < day) store.remove(key);
    }
  wins.sort((a, b) => b.when.localeCompare(a.when));
  for (const { key } of wins.slice(WINS_KEPT)) store.remove(key);
}
