import { cornerOf } from "../game/geometry.js";

/**
 * The keyboard's place on the board. It is the one cell that Tab stops at.
 * @param {HTMLElement} grid
 * @param {HTMLElement[]} cells
 * @param {number} size
 * @param {(cell: number) => void} onTap
 */
export function createCursor(grid, cells, size, onTap) {
  let current = 0;
  cells[current].tabIndex = 0;

  /**
   * @param {number} cell
   * @param {boolean} byPointer a pointer needs no ring to show where it is
   */
  function moveTo(cell, byPointer) {
    grid.classList.toggle("by-pointer", byPointer);
    cells[cell].focus({ preventScroll: byPointer });
  }

  /** @type {(across: number, down: number) => () => void} */
  const step = (across, down) => () => {
    const { x, y } = cornerOf(current, size);
    /** @param {number} value */
    const clamp = (value) => Math.max(0, Math.min(size - 1, value));
    moveTo(clamp(y + down) * size + clamp(x + across), false);
  };

  /**
   * Makes a key's action on the cell under the cursor.
   * @param {(cell: number) => void} action
   */
  const act = (action) => () => {
    moveTo(current, false);
    action(current);
  };

  grid.addEventListener("focusin", (event) => {
    const cell = cells.indexOf(/** @type {HTMLElement} */ (event.target));
    if (cell < 0) return;
    cells[current].tabIndex = -1;
    current = cell;
    cells[current].tabIndex = 0;
  });
  grid.addEventListener("focusout", ({ relatedTarget }) => {
    if (!grid.contains(/** @type {Node | null} */ (relatedTarget)))
      grid.classList.remove("by-pointer");
  });
  // Screen readers and voice control send a click with no pointer behind it.
  grid.addEventListener("click", (event) => {
    const cell = cells.indexOf(/** @type {HTMLElement} */ (event.target));
    if (event.detail === 0 && !event.pointerType && cell >= 0) onTap(cell);
  });

  const [up, left, down, right] = [step(0, -1), step(-1, 0), step(0, 1), step(1, 0)];
  /** @type {import("../ui/keys.js").KeyBindings} */
  const keys = {
    arrowup: up,
    arrowleft: left,
    arrowdown: down,
    arrowright: right,
    w: up,
    a: left,
    s: down,
    d: right,
    home: step(-size, 0),
    end: step(size, 0),
    pageup: step(0, -size),
    pagedown: step(0, size),
    space: act(onTap),
    enter: act(onTap),
  };

  return {
    keys,
    act,
    moveTo,
    /** Takes the focus back, and shows the ring only if the keyboard is in use. */
    focus: () => cells[current].focus({ preventScroll: true }),
  };
}
