import { svg } from "../ui/dom.js";

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;

/** @type {(step: number) => string} the star's corners, clockwise from the top; odd ones are inner */
function starCorner(step) {
  const radius = step % 2 === 0 ? 37 : 16.5;
  const angle = (step * Math.PI) / 5;
  return `${(50 + radius * Math.sin(angle)).toFixed(1)} ${(53 - radius * Math.cos(angle)).toFixed(1)}`;
}

const TIPS = [0, 2, 4, 6, 8];

const CROWN = [
  "M29 67Q26 50 18.5 37Q28 49 36 51Q37 39 33.5 27Q39 42 43.5 48Q48 37 50 23",
  "Q52 37 56.5 48Q61 42 66.5 27Q63 39 64 51Q72 49 81.5 37Q74 50 71 67Q50 61 29 67z",
  "M29.5 71.5Q50 65.5 70.5 71.5L72.5 79Q50 84 27.5 79z",
  disc(18, 35, 4.2),
  disc(33, 25, 4.2),
  disc(50, 20.5, 4.6),
  disc(67, 25, 4.2),
  disc(82, 35, 4.2),
].join("");

/**
 * Each mark in a box of 100 by 100: its body, and any detail engraved in it.
 * @satisfies {Record<string, { body: string, detail?: string }>}
 */
const DRAWINGS = {
  queen: { body: CROWN, detail: "M50 51.5l3 4.5-3 4.5-3-4.5z" },
  star: {
    body: `M${TIPS.map((tip) => `${starCorner(tip)} ${starCorner(tip + 1)}`).join(" ")}z`,
    detail: TIPS.map((tip) => `M50 53 ${starCorner(tip)} ${starCorner(tip + 1)}z`).join(""),
  },
  cross: { body: "M36 39l3-3 11 11 11-11 3 3-11 11 11 11-3 3-11-11-11 11-3-3 11-11z" },
  dot: { body: disc(50, 50, 9.5) },
  "auto-cross": { body: disc(50, 50, 5.5) },
  "auto-dot": { body: disc(50, 50, 7.5), detail: disc(50, 50, 5) },
  alert: { body: disc(81, 19, 13), detail: `M79 10.5h4l-.7 11h-2.6z${disc(81, 25.5, 2.2)}` },
  lock: {
    body: "M71 78h2.5v-3a7 7 0 0 1 14 0v3h2.5v15H71z",
    detail: `M76.5 78v-3a4 4 0 0 1 8 0v3z${disc(80.5, 85.5, 2.2)}`,
  },
};

/** @typedef {keyof typeof DRAWINGS} Drawing */

/**
 * A queen, star or note. Its halo keeps any pattern beneath at a distance.
 * @param {Drawing} name
 */
export function markDrawing(name) {
  const drawing = DRAWINGS[name];
  return svg(
    "svg",
    { class: `mark ${name}`, viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("path", { class: "halo", d: drawing.body }),
    svg("path", { class: "body", d: drawing.body }),
    "detail" in drawing && svg("path", { class: "detail", d: drawing.detail }),
  );
}
