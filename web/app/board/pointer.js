import { cellAt, cellsBetween } from "../game/geometry.js";

/** @import { Point } from "../game/geometry.js" */

/**
 * @typedef {object} BoardInput
 * @property {(cell: number) => void} onTap also Space and Enter
 * @property {(cell: number) => void} [onSecondary] a right-click
 * @property {(cells: number[]) => void} [onDrag] all the cells passed so far, the first one first
 * @property {(completed: boolean) => void} [onDragEnd] false if a second finger made it a pinch
 *
 * @typedef {object} Press
 * @property {Point} at in cells
 * @property {number} cellWidth in pixels
 */

/** A press that strays no further than this many pixels is a tap, even across a border. */
const WOBBLE = 10;

/**
 * Tells taps from drags. It knows nothing of the DOM.
 * @param {number} size
 * @param {BoardInput} input
 */
export function createStrokeReader(size, input) {
  /** @type {{ start: Point, last: Point, cells: Set<number>, dragging: boolean } | null} */
  let stroke = null;

  /** @param {boolean} completed */
  function finish(completed) {
    const ended = stroke;
    stroke = null;
    if (ended?.dragging) input.onDragEnd?.(completed);
    return ended;
  }

  return {
    /** @param {Press} press */
    down({ at }) {
      const cell = cellAt(at, size);
      if (cell !== null) stroke = { start: at, last: at, cells: new Set([cell]), dragging: false };
    },

    /** @param {Press} press */
    move({ at, cellWidth }) {
      if (!stroke) return;
      if (!stroke.dragging) {
        const strayed = Math.hypot(at.x - stroke.start.x, at.y - stroke.start.y) * cellWidth;
        if (strayed <= WOBBLE || cellAt(at, size) === cellAt(stroke.start, size)) return;
        stroke.dragging = true;
      }
      for (const cell of cellsBetween(stroke.last, at, size)) stroke.cells.add(cell);
      stroke.last = at;
      input.onDrag?.([...stroke.cells]);
    },

    up() {
      const ended = finish(true);
      if (ended && !ended.dragging) input.onTap([...ended.cells][0]);
    },

    /** The browser took the pointer away: what was drawn stands, but there was no tap. */
    interrupt: () => void finish(true),

    abandon: () => void finish(false),
  };
}

/**
 * @param {HTMLElement} grid
 * @param {number} size
 * @param {BoardInput} input
 * @param {(cell: number) => void} onPress
 */
export function listenToPointer(grid, size, input, onPress) {
  const reader = createStrokeReader(size, input);

  /** @param {PointerEvent} event */
  function pressOf({ clientX, clientY }) {
    const { left, top, width } = grid.getBoundingClientRect();
    const cellWidth = width / size;
    return { at: { x: (clientX - left) / cellWidth, y: (clientY - top) / cellWidth }, cellWidth };
  }

  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return reader.abandon();
    const press = pressOf(event);
    const cell = cellAt(press.at, size);
    if (cell === null) return;
    onPress(cell);
    if (event.button === 2 || event.ctrlKey) input.onSecondary?.(cell);
    else if (event.button === 0) {
      grid.setPointerCapture(event.pointerId);
      reader.down(press);
    }
  });
  grid.addEventListener("pointermove", (event) => {
    if (event.isPrimary) reader.move(pressOf(event));
  });
  grid.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    reader.move(pressOf(event));
    reader.up();
  });
  grid.addEventListener("pointercancel", reader.interrupt);
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
}
