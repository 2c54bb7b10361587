import { drag, tap, toggle } from "../../game/gestures.js";

/** @import { Change, Game, OwnMark, Source } from "../../game/game.js" */

/**
 * Turns what the player does on the board into changes of marks.
 * @param {object} table
 * @param {Game} table.game
 * @param {() => OwnMark[]} table.tapOrder
 * @param {(by: Source, changes: Change[]) => void} table.mark
 * @param {() => void} table.onPreview
 */
export function createControls({ game, tapOrder, mark, onPreview }) {
  /** @type {number[]} */
  let dragged = [];

  /** @type {(wanted: OwnMark) => (cell: number) => void} */
  const toggling = (wanted) => (cell) => mark("toggle", toggle(game.marks, cell, wanted));

  /** @type {import("../../board/pointer.js").BoardInput} */
  const input = {
    onTap: (cell) => mark("tap", tap(game.marks, cell, tapOrder())),
    onSecondary: toggling("note"),
    onDrag(cells) {
      if (cells.length === dragged.length) return;
      dragged = cells;
      onPreview();
    },
    onDragEnd(completed) {
      const changes = drag(game.marks, dragged);
      dragged = [];
      if (completed) mark("drag", changes);
      onPreview();
    },
  };

  return {
    input,

    /** A drag is drawn as it goes, and becomes one move when it ends. */
    preview: () => (game.solved ? [] : drag(game.marks, dragged)),

    /** @param {import("../../board/board.js").Board["cursor"]} cursor */
    keys: (cursor) => ({
      ...cursor.keys,
      x: cursor.act(toggling("note")),
      q: cursor.act(toggling("piece")),
      backspace: cursor.act(toggling("empty")),
      delete: cursor.act(toggling("empty")),
    }),
  };
}

/**
 * @param {import("../../board/board.js").Board["zoom"]} zoom
 * @returns {import("../../ui/keys.js").KeyBindings}
 */
export function zoomKeys(zoom) {
  return zoom ? { "+": zoom.in, "shift++": zoom.in, "=": zoom.in, "-": zoom.out } : {};
}
