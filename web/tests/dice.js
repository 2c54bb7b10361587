/** Seeded chance. `BEZZEL_SEED` changes the seed, and `BEZZEL_LONGER` multiplies a run's length. */

export const SEED = Number(process.env.BEZZEL_SEED ?? 1848);
export const LONGER = Number(process.env.BEZZEL_LONGER ?? 1);

export function createDice(seed = SEED) {
  let state = BigInt(seed);

  /** A whole number below the count, from the high half of Knuth's 64-bit congruence. */
  function below(count) {
    state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n);
    return Number(state >> 32n) % count;
  }

  return {
    below,
    pick: (items) => items[below(items.length)],

    /** A key of the table, as often as its weight. */
    weighted(weights) {
      let left = below(Object.values(weights).reduce((sum, weight) => sum + weight));
      return Object.keys(weights).find((name) => {
        left -= weights[name];
        return left < 0;
      });
    },
  };
}
