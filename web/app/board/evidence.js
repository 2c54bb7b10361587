import { svg } from "../ui/dom.js";
import { cellsOfUnit, cornerOf, outline, range } from "./geometry.js";

/** @import { Shape, Unit } from "./geometry.js" */

/**
 * @typedef {object} Evidence what an explanation points at; rows count from the top
 * @property {Unit[]} [units] outlined with a solid line
 * @property {Unit[]} [counterUnits] outlined with a dashed line
 * @property {number[]} [cells] lit
 * @property {number[][]} [blocks] each drawn as one capsule
 * @property {{ cell: number, mark: "piece" | "note" }[]} [ghosts] marks that are not made yet
 * @property {number[]} [faults] ringed in red
 * @property {{ from: number, to: number }[]} [rays] lines of attack between cells
 * @property {number[]} [letters] regions to letter, besides those among the units
 * @property {boolean} [spotlight] fades all that is not pointed at
 */

/**
 * The regions whose letters an explanation needs.
 * @param {Evidence} evidence
 */
export function letteredRegions({ units = [], counterUnits = [], letters = [] }) {
  const regions = [...units, ...counterUnits].filter((unit) => unit.kind === "region");
  return [...regions.map((unit) => unit.index), ...letters];
}

/**
 * @param {Evidence} evidence
 * @param {Shape} shape
 * @returns {SVGElement[]}
 */
export function drawEvidence(evidence, shape) {
  const { units = [], counterUnits = [], cells = [], blocks = [], rays = [] } = evidence;
  const { size } = shape;
  /** @type {(name: string, group: number[], inset: number) => SVGElement} */
  const around = (name, group, inset) =>
    svg("path", { class: name, d: outline(group, size, inset) });

  return [
    around("veil", evidence.spotlight ? unmentioned(evidence, shape) : [], 0),
    around("lit", cells, 0),
    ...counterUnits.map((unit) => around("counter-unit", cellsOfUnit(unit, shape), 0.13)),
    ...units.map((unit) => around("unit", cellsOfUnit(unit, shape), 0.06)),
    ...blocks.map((block) => drawCapsule(block, size)),

    ...rays.map((ray) => drawRay(ray, size)),
  ];
}

/**
 * @param {Evidence} evidence
 * @param {Shape} shape
 */
function unmentioned(
  { units = [], counterUnits = [], cells = [], blocks = [], ghosts = [], faults = [] },
  shape,
) {
  const mentioned = new Set([
    ...[...units, ...counterUnits].flatMap((unit) => cellsOfUnit(unit, shape)),
    ...ghosts.map((ghost) => ghost.cell),
    ...[cells, faults, ...blocks].flat(),
  ]);
  return range(shape.size ** 2).filter((cell) => !mentioned.has(cell));
}

/**
 * A fat round stroke that joins the centres of a block's touching cells.
 * @param {number[]} block
 * @param {number} size
 */
function drawCapsule(block, size) {
  const corners = block.map((cell) => cornerOf(cell, size));
  const links = corners.flatMap((from) =>
    corners
      .filter((to) => Math.abs(to.x - from.x) <= 1 && Math.abs(to.y - from.y) <= 1)
      .map((to) => `M${from.x + 0.5} ${from.y + 0.5}L${to.x + 0.5} ${to.y + 0.5}`),
  );
  return svg("path", { class: "capsule", d: links.join("") });
}

/**
 * @param {{ from: number, to: number }} ray
 * @param {number} size
 */
function drawRay({ from, to }, size) {
  const [start, end] = [cornerOf(from, size), cornerOf(to, size)];
  return svg("path", {
    class: "ray",
    d: `M${start.x + 0.5} ${start.y + 0.5}L${end.x + 0.5} ${end.y + 0.5}`,
  });
}
