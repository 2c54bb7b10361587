import { blankSketch, isBlank } from "../../game/sketch.js";
import { DRAFT, DRAFT_KEY, SHELF, shelfKey } from "../../storage/drafts.js";

/** @import { Sketch } from "../../game/sketch.js" */
/** @typedef {ReturnType<typeof openDraft>} OpenDraft */

const STEPS_KEPT = 100;

/**
 * The sketch in hand and its history. Every step is saved, and other tabs follow it.
 * @param {import("../../storage/store.js").Store} store
 * @param {() => void} onChange
 */
export function openDraft(store, onChange) {
  let { steps, at } = store.read(DRAFT, DRAFT_KEY) ?? { steps: [blankSketch(8, 1)], at: 0 };
  /** @type {Sketch | null} a board that came from elsewhere, and so holds no work of its own */
  let borrowed = null;

  /** @param {number} step */
  function goTo(step) {
    if (!steps[step]) return;
    at = step;
    store.write(DRAFT, DRAFT_KEY, { steps, at });
    onChange();
  }

  /** @param {Sketch} sketch */
  const isInHand = (sketch) => shelfKey(sketch) === shelfKey(steps[at]);

  /** @param {Sketch} sketch */
  function change(sketch) {
    if (isInHand(sketch)) return;
    steps = [...steps.slice(0, at + 1), sketch].slice(-STEPS_KEPT);
    goTo(steps.length - 1);
  }

  /**
   * Starts on another board. Undo reaches back only so far, so the old one goes on the shelf.
   * @param {Sketch} sketch
   * @returns {boolean} whether anything was shelved
   */
  function replace(sketch) {
    const old = steps[at];
    const holdsWork = old !== borrowed && !isBlank(old) && !isInHand(sketch);
    if (holdsWork) store.write(SHELF, shelfKey(old), old);
    borrowed = sketch;
    change(sketch);
    return holdsWork;
  }

  return {
    get sketch() {
      return steps[at];
    },
    get canUndo() {
      return at > 0;
    },
    get canRedo() {
      return at < steps.length - 1;
    },
    undo: () => goTo(at - 1),
    redo: () => goTo(at + 1),
    change,
    replace,
    close: store.watch(DRAFT_KEY, () => {
      ({ steps, at } = store.read(DRAFT, DRAFT_KEY) ?? { steps, at });
      onChange();
    }),
  };
}
