import { addDays, dailyRecipe } from "../app/game/daily.js";
import { fingerprint } from "../app/storage/solves.js";

/** The stored entries of a player who has solved both dailies on each of so many days. */
export function dailyHistory(lastDay, days) {
  const pages = {};
  for (let ago = days - 1; ago >= 0; ago--) {
    const day = addDays(lastDay, -ago);
    for (const game of ["queens", "star-battle"]) {
      const { size, stars, level, seed } = dailyRecipe(game, day);
      const board = fingerprint(seed);
      const elapsed = size * stars * (9000 + (Number.parseInt(board, 16) % 14_000));
      const hints = ago % 3 === 1 ? { confined: 2, blocked: 1 } : {};
      const key = `bezzel:solves/${board[0]}`;
      pages[key] ??= { version: 1, data: [] };
      pages[key].data.push([
        board,
        game,
        day,
        `${day}T08:00:00`,
        size,
        stars,
        level,
        elapsed,
        hints,
      ]);
    }
  }
  return pages;
}
