import { drag, tap, toggle } from "../../game/gestures.js";

/** @import { Change, Game, OwnMark, Source } from "../../game/game.js" */

/**
 * Turns what the player does on the board into changes of marks, or into notation.
 * @param {object} table
 * @param {Game} table.game
 * @param {() => OwnMark[]} table.tapOrder
 * @param {(by: Source, changes: Change[]) => void} table.mark
 * @param {() => import("./pen.js").Pen | null} [table.pen] the pen, if it is in hand
 * @param {() => void} table.onPreview
 */
export function createControls({ game, tapOrder, mark, pen = () => null, onPreview }) {
  /** @type {number[]} */
  let dragged = [];

  /** @type {(wanted: OwnMark) => (cell: number) => void} */
  const toggling = (wanted) => (cell) => mark("toggle", toggle(game.marks, cell, wanted));

  /** @type {import("../../board/pointer.js").BoardInput} */
  const input = {
    onTap(cell) {
      if (pen()) pen()?.tap(cell);
      else mark("tap", tap(game.marks, cell, tapOrder()));
    },
    onSecondary: toggling("note"),
    onDrag(cells) {
      if (cells.length === dragged.length) return;
      dragged = cells;
      onPreview();
    },
    onDragEnd(completed) {
      const cells = dragged;
      dragged = [];
      if (completed && pen()) pen()?.drag(cells);
      else if (completed) mark("drag", drag(game.marks, cells));
      onPreview();
    },
  };

  return {
    input,

    /** A drag is drawn as it goes, and becomes one move when it ends. */
    preview: () => (game.solved || pen() ? [] : drag(game.marks, dragged)),

    /** @returns {import("../../board/notation.js").Notation} */
    notation() {
      const { groups, highlights } = game.position;
      return pen()?.preview(dragged) ?? { groups, highlights };
    },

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
