import { range } from "./geometry.js";

/** @import { Level, Preset } from "./variants.js" */

const SMALLEST = 5;
const LARGEST = 25;

/** @type {(size: number) => number} k stars need a side of 4k + 1 */
const mostStars = (size) => Math.floor((size - 1) / 4);

/** @type {(size: number, stars: number) => Level[]} */
function levelsOf(size, stars) {
  const exists = {
    easy: stars === 1,
    medium: stars <= 3,
    hard: true,
    expert: true,
    master: size > 5,
  };
  return /** @type {Level[]} */ (Object.keys(exists)).filter(
    (level) => level !== "beyond" && exists[level],
  );
}

/** @type {(size: number, stars: number) => Preset} */
const customShape = (size, stars) => ({
  id: `custom/${size}x${size}/${stars}`,
  label: `${size}×${size}`,
  size,
  stars,
  levels: levelsOf(size, stars),
  defaultLevel: size <= 7 ? "medium" : "hard",
});

/** Every size and star count that the engine makes, by size and then by stars. */
export const CUSTOM_SHAPES = range(LARGEST + 1)
  .slice(SMALLEST)
  .flatMap((size) => range(mostStars(size)).map((index) => customShape(size, index + 1)));

/**
 * The shape of this size with the wanted stars, or else with as many as fit.
 * @param {number} size
 * @param {number} stars
 */
export function nearestShape(size, stars) {
  const fitting = CUSTOM_SHAPES.filter((shape) => shape.size === size && shape.stars <= stars);
  return fitting.at(-1) ?? CUSTOM_SHAPES[0];
}
