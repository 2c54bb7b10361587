import { cornerOf } from "../game/geometry.js";

const RADIUS = 0.33;
/** Wide enough to show round the tile of a marked piece. */
const LONE_RADIUS = 0.46;

/**
 * An SVG path round a block, like a rubber band round a peg in each cell.
 * @param {number[]} block any cells of one 2×2 square, so that all of them are corners of the band
 * @param {number} size
 */
export function capsule(block, size) {
  const pegs = block.map((cell) => cornerOf(cell, size));
  /** @param {"x" | "y"} axis */
  const middle = (axis) => pegs.reduce((sum, peg) => sum + peg[axis], 0) / pegs.length;
  /** @param {import("../game/geometry.js").Point} peg */
  const bearing = ({ x, y }) => Math.atan2(y - middle("y"), x - middle("x"));
  const clockwise = pegs.toSorted((one, other) => bearing(one) - bearing(other));
  // A lone peg is taken twice, a hair apart, to give the band two sides.
  if (pegs.length === 1) clockwise.push({ x: pegs[0].x + 0.001, y: pegs[0].y });

  const radius = pegs.length === 1 ? LONE_RADIUS : RADIUS;
  const sides = clockwise.map((from, index) => {
    const to = clockwise[(index + 1) % clockwise.length];
    const scale = radius / Math.hypot(to.x - from.x, to.y - from.y);
    const [outX, outY] = [(to.y - from.y) * scale, (from.x - to.x) * scale];
    return [from, to].map(({ x, y }) => `${x + 0.5 + outX} ${y + 0.5 + outY}`);
  });
  const bends = sides.map(
    ([, end], index) => `L${end}A${radius} ${radius} 0 0 1 ${sides[(index + 1) % sides.length][0]}`,
  );
  return `M${sides[0][0]}${bends.join("")}Z`;
}
