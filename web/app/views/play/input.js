import { tapOrder } from "../../ui/preferences.js";

/**
 * Turns gestures on the board into events.
 * @param {Pick<import("./modes/index.js").PlayContext, "variant" | "settings" | "send">} context
 * @returns {import("../../board/pointer.js").BoardInput}
 */
export function boardInput({ variant, settings, send }) {
  let passed = 0;
  return {
    onTap: (cell) => send({ type: "tap", cell, order: tapOrder(variant, settings) }),
    onSecondary: (cell) => send({ type: "toggle", cell, mark: "note" }),
    onDrag(cells) {
      if (cells.length !== passed) send({ type: "drag", cells });
      passed = cells.length;
    },
    onDragEnd(completed) {
      passed = 0;
      send({ type: "drag-end", completed });
    },
  };
}
