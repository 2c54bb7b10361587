/**
 * The parts of a count. What needs pieces is outlined solid, with its number in a disc.
 * What has room is dashed, with its number in a square.
 */

import { cornerOf, outline, regionLetter } from "../game/geometry.js";
import { h, svg } from "../ui/dom.js";
import { capsule } from "./capsule.js";
import { drawGroup } from "./notation.js";

/** @import { Point, Shape } from "../game/geometry.js" */

/**
 * @typedef {object} Part
 * @property {"need" | "room" | "found"} side "found" is for a group that the count proves
 * @property {"row" | "column" | "region" | "block" | "group"} kind a row or column may be a band
 * @property {number[]} cells
 * @property {number} [count]
 */

/** Outlines run at different depths, so that none hides another, or a region's border. */
const INSETS = { need: 0.11, room: 0.2, found: 0.2 };
const GROUP_INSET = 0.18;

/** @type {(cells: number[], size: number) => boolean} whether they all touch */
function isBlock(cells, size) {
  const corners = cells.map((cell) => cornerOf(cell, size));
  return corners.every((a) =>
    corners.every((b) => Math.abs(a.x - b.x) < 2 && Math.abs(a.y - b.y) < 2),
  );
}

/**
 * A count is about open cells, so those stand out: the need's are washed, and the closed ones fade.
 * @type {(parts: Part[], shape: Shape, isOpen: (cell: number) => boolean) => SVGElement[]}
 */
export function shadeParts(parts, { size, regions = [] }, isOpen) {
  if (parts.length === 0) return [];
  const closed = parts.flatMap(({ cells }) => cells).filter((cell) => !isOpen(cell));
  // Region by region, so that their borders stay.
  const faded = [...new Set(regions)].map((region) =>
    outline(
      closed.filter((cell) => regions[cell] === region),
      size,
      0.04,
    ),
  );
  const washes = parts
    .filter(({ side }) => side === "need")
    .map(({ cells }) => svg("path", { class: "wash", d: outline(cells.filter(isOpen), size) }));
  return [svg("path", { class: "closed", d: faded.join("") }), ...washes];
}

/** @type {(parts: Part[], size: number, fallsShort?: boolean) => SVGElement[]} */
export function outlineParts(parts, size, fallsShort) {
  return /** @type {const} */ (["need", "room", "found"]).flatMap((side) => {
    const style = `part ${side}${fallsShort && side === "need" ? " impossible" : ""}`;
    const own = parts.filter((part) => part.side === side);
    /** @type {(wanted: Part["kind"]) => number[][]} */
    const each = (wanted) => own.filter(({ kind }) => kind === wanted).map(({ cells }) => cells);
    // The board's borders tell regions apart already. A line round each would make a maze.
    const areas = [...each("row"), ...each("column"), each("region").flat()].filter(
      (cells) => cells.length > 0,
    );
    return [
      ...areas.map((cells) => svg("path", { class: style, d: outline(cells, size, INSETS[side]) })),
      ...[...each("block"), ...each("group")].map((cells) =>
        isBlock(cells, size)
          ? svg("path", { class: `${style} block`, d: capsule(cells, size) })
          : drawGroup(`${style} group`, cells, size, GROUP_INSET),
      ),
    ];
  });
}

/**
 * The borders of the regions in a count, to lie above its outlines so that each can be traced.
 * @type {(parts: Part[], size: number) => SVGElement[]}
 */
export const traceRegions = (parts, size) =>
  parts
    .filter(({ kind }) => kind === "region")
    .map(({ cells }) => svg("path", { class: "border", d: outline(cells, size) }));

/**
 * Each part's number, and a region's letter, placed where they hide least.
 * @param {Part[]} parts
 * @param {Shape} shape
 * @param {(cell: number) => number} busyness how much a cell has to show; 0 for one that is ruled out
 */
export function placeBadges(parts, { size, regions }, busyness) {
  /** @type {Point[]} */
  const taken = [];
  /** @param {Point} point */
  const crowding = ({ x, y }) =>
    taken.filter((other) => Math.hypot(other.x - x, other.y - y) < 0.7).length;

  /** @type {(part: Part) => Point} */
  function placeOf({ kind, cells }) {
    const corners = cells.map((cell) => cornerOf(cell, size));
    /** @param {"x" | "y"} axis */
    const middle = (axis) => 0.5 + corners.reduce((sum, at) => sum + at[axis], 0) / cells.length;
    if (kind === "row") return { x: size * 1.017, y: middle("y") };
    if (kind === "column") return { x: middle("x"), y: size * 1.017 };
    // Between the cells of a block there is nothing to hide.
    const centre = { x: middle("x"), y: middle("y") };
    if (kind !== "region" && cells.length > 1 && isBlock(cells, size) && !crowding(centre))
      return centre;
    const places = cells.map((cell, at) => {
      const { x, y } = corners[at];
      const point = kind === "region" ? { x: x + 0.5, y: y + 0.22 } : { x: x + 0.84, y: y + 0.16 };
      const isInBlock = parts.some((other) => other.kind === "block" && other.cells.includes(cell));
      return { point, cost: busyness(cell) + 2 * Number(isInBlock) + 9 * crowding(point) };
    });
    return places.reduce((best, place) => (place.cost < best.cost ? place : best)).point;
  }

  // Regions have the most cells to choose from, so they choose last.
  return parts
    .filter((part) => part.kind === "region" || part.count !== undefined)
    .toSorted((a, b) => Number(a.kind === "region") - Number(b.kind === "region"))
    .map((part) => {
      const point = placeOf(part);
      taken.push(point);
      const letter = part.kind === "region" && regions ? regionLetter(regions[part.cells[0]]) : "";
      return { ...part, ...point, letter };
    });
}

/** @type {(badges: ReturnType<typeof placeBadges>, size: number) => HTMLElement[]} */
export const drawBadges = (badges, size) =>
  badges.map(({ side, count, letter, x, y }) => {
    const figure = side === "found" ? `${count}+` : String(count);
    const badge = h(
      "span",
      { class: `badge of-${side}` },
      letter && h("i", {}, letter),
      count !== undefined && h("b", { class: `count ${side}` }, figure),
    );
    return pinned(badge, { x, y }, size);
  });

/**
 * An open cell in several needs serves them all, so it says how often it counts.
 * @type {(parts: Part[], size: number, isOpen: (cell: number) => boolean) => HTMLElement[]}
 */
export function drawCrossings(parts, size, isOpen) {
  const needy = parts.flatMap(({ side, count, cells }) =>
    side === "need" && count !== undefined ? cells : [],
  );
  return [...new Set(needy)].filter(isOpen).flatMap((cell) => {
    const times = needy.filter((other) => other === cell).length;
    const { x, y } = cornerOf(cell, size);
    return times > 1
      ? pinned(h("span", { class: "badge times" }, `×${times}`), { x: x + 0.3, y: y + 0.8 }, size)
      : [];
  });
}

/** @type {(element: HTMLElement, point: Point, size: number) => HTMLElement} */
function pinned(element, { x, y }, size) {
  element.style.left = `${(100 * x) / size}%`;
  element.style.top = `${(100 * y) / size}%`;
  return element;
}
