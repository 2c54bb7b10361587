/** Backtracking, as a list of steps that is worked out only as far as it is read. */

import { attackersOf, squaresOn } from "../../../../game/eight-queens/chess.js";
import { range } from "../../../../game/geometry.js";

/**
 * @typedef {"top" | "fewest"} Strategy Which empty rank gets the next queen.
 *
 * @typedef {{ index: number, safe: string[] }} Rank An empty one, with its safe squares from the left.
 *
 * @typedef {object} Move
 * @property {"place" | "take-back"} kind
 * @property {string} square
 * @property {Rank} rank The square's own.
 * @property {Rank | null} next The rank that follows that queen, or null if she fills the board.
 *
 * @typedef {object} Moment
 * @property {Move | null} move What led here, or null at the start.
 * @property {string[]} queens
 * @property {string[]} tried Squares that have been given up, with the queens before them as they are.
 *
 * @typedef {Moment & { placings: number, takeBacks: number, solutions: number }} Step
 */

/** @type {Record<Strategy, (ranks: Rank[]) => Rank>} The ranks come from the top down. */
const CHOOSE = {
  top: (ranks) => ranks[0],
  fewest: (ranks) =>
    ranks.reduce((best, rank) => (rank.safe.length < best.safe.length ? rank : best)),
};

/**
 * @param {Strategy} strategy
 * @param {Rank[]} empty
 * @param {string[]} queens
 * @param {string[]} tried
 * @returns {Generator<Moment, void>}
 */
function* backtrack(strategy, empty, queens, tried) {
  const rank = CHOOSE[strategy](empty);
  const others = empty.filter((other) => other !== rank);
  for (const square of rank.safe) {
    const placed = [...queens, square];
    const left = others.map(({ index, safe }) => ({
      index,
      safe: safe.filter((other) => attackersOf(other, [square]).length === 0),
    }));
    const next = left.length > 0 ? CHOOSE[strategy](left) : null;
    yield { move: { kind: "place", square, rank, next }, queens: placed, tried };
    if (next) yield* backtrack(strategy, left, placed, tried);
    tried = [...tried, square];
    yield { move: { kind: "take-back", square, rank, next }, queens, tried };
  }
}

/** @param {Moment} moment */
export const isSolution = ({ move }) => move?.kind === "place" && move.next === null;

/**
 * Whether the last square of the first rank has just been given up.
 * @param {Moment} moment
 */
export const isEnd = ({ move, queens }) =>
  move !== null && queens.length === 0 && move.square === move.rank.safe.at(-1);

/**
 * @param {number} size
 * @param {Strategy} strategy
 */
export function createSearch(size, strategy) {
  const ranks = range(size).map((index) => ({
    index,
    safe: squaresOn({ kind: "rank", index }, size),
  }));
  const moments = backtrack(strategy, ranks.reverse(), [], []);
  /** @type {Step[]} */
  const steps = [{ move: null, queens: [], tried: [], placings: 0, takeBacks: 0, solutions: 0 }];
  /** Where in `steps` the search starts, finds each solution, and ends. */
  const stops = [0];

  function advance() {
    const { value: moment } = moments.next();
    if (!moment) return false;
    const { placings, takeBacks, solutions } = steps[steps.length - 1];
    const isPlacing = moment.move?.kind === "place";
    if (isSolution(moment) || isEnd(moment)) stops.push(steps.length);
    steps.push({
      ...moment,
      placings: placings + Number(isPlacing),
      takeBacks: takeBacks + Number(!isPlacing),
      solutions: solutions + Number(isSolution(moment)),
    });
    return true;
  }

  return {
    /**
     * The steps from one solution to the next, both included. The first leg leaves from the empty
     * board, and the last comes back to it.
     * @param {number} number From 1.
     * @returns {Step[]} Empty past the end.
     */
    leg(number) {
      while (stops.length <= number) if (!advance()) return [];
      return steps.slice(stops[number - 1], stops[number] + 1);
    },
  };
}
