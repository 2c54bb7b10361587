import { createDiagram } from "../../../../board/board.js";
import { pictureOf } from "../../../../board/chess-picture.js";
import { h, svg } from "../../../../ui/dom.js";
import { queensOf } from "../solutions/symmetry.js";

/**
 * @typedef {object} Layout Each queen is known by her rank, counted from 0.
 * @property {number[]} ranks By file.
 * @property {number[][]} clashes Pairs on one diagonal.
 * @property {number[]} moved Those that the mend has moved.
 */

const LARGEST_CHESSBOARD = 20;
/** More lines than this would merge into a blot. */
const MOST_LINES = 40;
/** The plot is this many units wide, whatever the size of the board. */
const SIDE = 100;

/**
 * A chessboard while crowns can be made out, and beyond that a plot with a dot for each queen.
 * @param {Layout} layout
 * @param {string} label
 */
export const drawLayout = (layout, label) =>
  layout.ranks.length <= LARGEST_CHESSBOARD ? chessboard(layout, label) : plot(layout, label);

/** @type {(layout: Layout, label: string) => HTMLElement} */
function chessboard({ ranks, clashes, moved }, label) {
  const size = ranks.length;
  /** @param {number} rank */
  const cellOn = (rank) => (size - 1 - rank) * size + ranks.indexOf(rank);
  const rays = clashes.map(([from, to]) => ({ from: cellOn(from), to: cellOn(to) }));
  const evidence = { rays, cells: moved.map(cellOn) };
  const state = {
    ...pictureOf(size, queensOf(ranks)),
    clashes: clashes.flat().map(cellOn),
    evidence,
  };
  return createDiagram({ size, piece: "queen", chess: true, label }, state).element;
}

/** @type {(layout: Layout, label: string) => HTMLElement} */
function plot({ ranks, clashes, moved }, label) {
  const size = ranks.length;
  const cell = SIDE / size;
  /** @param {number} rank */
  const point = (rank) =>
    [ranks.indexOf(rank) + 0.5, size - rank - 0.5].map((at) => (at * cell).toFixed(2)).join(" ");
  /** @type {(name: string, queens: number[], width: number) => SVGElement} */
  const dots = (name, queens, width) => {
    const d = queens.map((rank) => `M${point(rank)}h0`).join("");
    return svg("path", { class: name, d, "stroke-width": width });
  };

  const stride = Math.ceil(clashes.length / MOST_LINES);
  const lines = clashes.filter((_, index) => index % stride === 0);
  const dot = Math.max(0.8 * cell, 0.5);
  const drawing = svg(
    "svg",
    { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": "true" },
    dots("moved-edge", moved, dot + 3.6),
    dots("moved", moved, dot + 3),
    svg("path", {
      class: "clash",
      d: lines.map((pair) => `M${pair.map(point).join(" ")}`).join(""),
    }),
    dots("queens", ranks, dot),
    dots("clashing", clashes.flat(), dot),
  );
  const ends = ["top", "origin", "right"].map((name) =>
    h("span", { class: name }, String(name === "origin" ? 1 : size)),
  );
  return h("div", { class: "plot", role: "img", "aria-label": label }, drawing, ends);
}
