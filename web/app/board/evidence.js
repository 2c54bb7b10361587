import { cellsOfUnit, connectedParts, cornerOf, outline, range } from "../game/geometry.js";
import { svg } from "../ui/dom.js";
import { capsule } from "./capsule.js";

/** @import { Shape, Unit } from "../game/geometry.js" */

/**
 * @typedef {{ cell: number, mark: "piece" | "note" }} Ghost a mark that is not made
 *
 * @typedef {object} Evidence what an explanation points at; rows count from the top
 * @property {Unit[]} [units] outlined with a solid line
 * @property {Unit[]} [counterUnits] outlined with a dashed line
 * @property {number[]} [cells] highlighted
 * @property {number[][]} [blocks] each drawn as one capsule
 * @property {Ghost[]} [marked] what is concluded, on solid tiles
 * @property {number[]} [supposed] pieces that are only tried, hollow and with a question mark
 * @property {Ghost[]} [ghosts] drawn hollow: suggested, or following from a supposed piece
 * @property {boolean} [impossible] the units cannot be filled
 * @property {number[]} [faults] ringed in red
 * @property {{ from: number, to: number }[]} [rays] lines of attack between cells
 * @property {{ from: number, to: number }[]} [arrows] each across one side of a cell
 * @property {number[]} [letters] regions to letter, besides those among the units
 * @property {boolean} [spotlight] fades all that is not pointed at
 */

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

  const unitStyle = evidence.impossible ? "unit impossible" : "unit";
  return [
    around("veil", evidence.spotlight ? unmentioned(evidence, shape) : [], 0),
    ...cells.map((cell) => around("lit", [cell], 0.08)),
    ...outlinedGroups(units, shape).map((group) => around(unitStyle, group, 0.03)),
    ...outlinedGroups(counterUnits, shape).map((group) => around("counter-unit", group, 0.12)),
    ...blocks.map((block) => svg("path", { class: "capsule", d: capsule(block, size) })),
    ...rays.map((ray) => drawRay(ray, size)),
    ...(evidence.arrows ?? []).map((arrow) => drawArrow(arrow, size)),
  ];
}

/**
 * The cells inside each outline. Neighbouring lines share one, and each region has its own.
 * @param {Unit[]} units
 * @param {Shape} shape
 */
export function outlinedGroups(units, shape) {
  /** @param {Unit["kind"]} wanted */
  const each = (wanted) =>
    units.filter(({ kind }) => kind === wanted).map((unit) => cellsOfUnit(unit, shape));
  /** @param {number[][]} lines */
  const bands = (lines) => connectedParts(lines.flat(), shape.size);
  return [...bands(each("row")), ...bands(each("column")), ...each("region")];
}

/**
 * @param {Evidence} evidence
 * @param {Shape} shape
 */
function unmentioned(evidence, shape) {
  const mentioned = mentionedCells(evidence, shape);
  return range(shape.size ** 2).filter((cell) => !mentioned.has(cell));
}

/**
 * @param {Evidence} evidence
 * @param {Shape} shape
 */
export function mentionedCells(evidence, shape) {
  const { units = [], counterUnits = [], cells = [], blocks = [], faults = [] } = evidence;
  const { ghosts = [], marked = [], supposed = [] } = evidence;
  return new Set([
    ...[...units, ...counterUnits].flatMap((unit) => cellsOfUnit(unit, shape)),
    ...[...ghosts, ...marked].map((ghost) => ghost.cell),
    ...[cells, faults, supposed, ...blocks].flat(),
  ]);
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

/**
 * @param {{ from: number, to: number }} arrow
 * @param {number} size
 */
function drawArrow({ from, to }, size) {
  const [start, end] = [cornerOf(from, size), cornerOf(to, size)];
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return svg("path", {
    class: "arrow",
    d: "M-.62 0H.14M-.06-.2l.2 .2-.2 .2",
    transform: `translate(${end.x + 0.5} ${end.y + 0.5}) rotate(${degrees})`,
  });
}
