/** A cell this many pixels wide is large enough for anyone. */
const LARGEST_CELL = 64;

/**
 * Zooming enlarges the cells inside a scrolling window, so wheels, scroll bars and the keyboard's
 * focus pan it unaided. Two fingers pinch and pan; one finger still marks.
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
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  grid.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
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

  return { in: () => zoomBy(1.5), out: () => zoomBy(1 / 1.5) };
}
