import { cornerOf } from "../game/geometry.js";

const MIDDLE_BUTTON = 4;

/** A cell this many pixels wide is large enough for anyone. */
const LARGEST_CELL = 64;

/**
 * Zooming enlarges the cells inside a scrolling window, so wheels, scroll bars and the keyboard's
 * focus pan it unaided. Two fingers pinch and pan; one finger still marks. The middle
 * button of a mouse drags the board.
 * @param {HTMLElement} viewport
 * @param {HTMLElement} grid
 * @param {number} size
 */
export function createZoom(viewport, grid, size) {
  let zoom = 1;
  /** @type {Map<number, { x: number, y: number }>} */
  const fingers = new Map();

  /**
   * Keeps what lies under the given point of the screen, or the middle, where it is.
   * @param {number} factor
   * @param {{ x: number, y: number }} [point]
   */
  function zoomBy(factor, point) {
    const frame = viewport.getBoundingClientRect();
    const { x, y } = point ?? { x: frame.left + frame.width / 2, y: frame.top + frame.height / 2 };
    const before = grid.getBoundingClientRect();
    zoom = Math.max(1, Math.min(zoom * factor, (LARGEST_CELL * size) / frame.width));
    viewport.style.setProperty("--zoom", String(zoom));
    viewport.classList.toggle("zoomed", zoom > 1);
    const after = grid.getBoundingClientRect();
    const growth = after.width / before.width;
    viewport.scrollBy(
      after.left + (x - before.left) * growth - x,
      after.top + (y - before.top) * growth - y,
    );
  }

  /**
   * Brings all the cells into the window, zooming out if they would not fit.
   * @param {number[]} cells
   */
  function reveal(cells) {
    if (zoom === 1 || cells.length === 0) return;
    const corners = cells.map((cell) => cornerOf(cell, size));
    const [across, down] = [spanOf(corners.map(({ x }) => x)), spanOf(corners.map(({ y }) => y))];
    // At zoom z the window shows size / z cells. One more is kept as air.
    const fitting = size / (Math.max(across.length, down.length) + 1);
    if (fitting < zoom) zoomBy(fitting / zoom);

    const cellWidth = grid.offsetWidth / size;
    const shown = viewport.clientWidth - (viewport.scrollWidth - grid.offsetWidth);
    /** @type {(span: ReturnType<typeof spanOf>, scrolled: number) => number} */
    const scrollFor = ({ start, length }, scrolled) => {
      const [from, to] = [start * cellWidth, (start + length) * cellWidth];
      return from >= scrolled && to <= scrolled + shown ? scrolled : (from + to - shown) / 2;
    };
    viewport.scrollTo(scrollFor(across, viewport.scrollLeft), scrollFor(down, viewport.scrollTop));
  }

  function pinch() {
    const [a, b] = fingers.values();
    return {
      x: (a.x + b.x) / 2,
      y: (a.y + b.y) / 2,
      spread: Math.hypot(a.x - b.x, a.y - b.y) || 1,
    };
  }

  grid.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (event.buttons === MIDDLE_BUTTON) {
      event.preventDefault();
      grid.setPointerCapture(event.pointerId);
    }
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  grid.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last) return;
    if (event.buttons === MIDDLE_BUTTON)
      viewport.scrollBy(last.x - event.clientX, last.y - event.clientY);
    const before = fingers.size === 2 ? pinch() : null;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    if (!before) return;
    const after = pinch();
    viewport.scrollBy(before.x - after.x, before.y - after.y);
    zoomBy(after.spread / before.spread, after);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    grid.addEventListener(type, (event) => fingers.delete(event.pointerId));
  }
  // A trackpad's pinch arrives as a wheel with Ctrl held.
  viewport.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      zoomBy(Math.exp(-event.deltaY / 200), { x: event.clientX, y: event.clientY });
    },
    { passive: false },
  );

  return { in: () => zoomBy(1.5), out: () => zoomBy(1 / 1.5), reveal };
}

/** @param {number[]} lines the rows, or the columns, of some cells */
function spanOf(lines) {
  const start = Math.min(...lines);
  return { start, length: Math.max(...lines) - start + 1 };
}
