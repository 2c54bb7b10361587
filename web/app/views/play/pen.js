import { announce } from "../../ui/announcer.js";
import { button } from "../../ui/buttons.js";
import { counted } from "../../ui/words.js";

/** @import { Action, Game, Source } from "../../game/game.js" */
/** @import { Message } from "../../ui/play-layout.js" */

/**
 * @typedef {"group" | "highlight"} Nib
 * @typedef {ReturnType<typeof createPen>} Pen
 */

/**
 * While the pen is in hand, taps and drags make notation instead of marks.
 * @param {object} table
 * @param {Game} table.game
 * @param {import("../../game/variants.js").Variant} table.variant
 * @param {(action: Action) => boolean} table.play
 * @param {() => void} table.onChange
 */
export function createPen({ game, variant, play, onChange }) {
  /** @type {Nib | null} */
  let nib = null;
  /** @type {number[]} cells tapped for the next group */
  let chosen = [];
  /** @type {Message | null} */
  let message = null;

  /** @type {(by: Source, cells: number[], said: string) => void} */
  function write(by, cells, said) {
    if (play({ kind: "mark", by, changes: [], cells })) announce(said);
  }

  /** @param {number[]} cells */
  function choose(cells) {
    chosen = cells;
    message = nib && instructions();
    onChange();
  }

  /** @param {number[]} [dragged] */
  function finishGroup(dragged = []) {
    const cells = [...new Set([...chosen, ...dragged])];
    choose([]);
    if (cells.length > 1)
      write("group", cells, `${counted(cells.length, "cell")} hold one ${variant.piece}.`);
  }

  /** @param {number} cell */
  function tapForGroup(cell) {
    const group = game.position.groups.findLast((cells) => cells.includes(cell));
    if (group && chosen.length === 0) return write("ungroup", group, "Group removed.");
    choose(chosen.includes(cell) ? chosen.filter((other) => other !== cell) : [...chosen, cell]);
  }

  /** @type {(cells: number[]) => boolean} a stroke begun on a highlight rubs out */
  const rubsOut = ([first]) => game.position.highlights.includes(first);

  /** @param {number[]} cells */
  function highlight(cells) {
    const count = counted(cells.length, "cell");
    if (rubsOut(cells)) write("unhighlight", cells, `Highlighter off ${count}.`);
    else write("highlight", cells, `Highlighter on ${count}.`);
  }

  /** @returns {Message & { title: string, text: string }} */
  function instructions() {
    const done = button("Done", putDown, chosen.length > 1 ? "plain" : "primary");
    if (nib === "highlight") {
      const text = "Tap or drag to highlight cells, and again to rub it out.";
      return { tone: "notation", title: "Highlighter", text, actions: [done] };
    }
    const said = /** @type {const} */ ({ tone: "notation", title: "Group" });
    if (chosen.length > 1) {
      const text = `${counted(chosen.length, "cell")} chosen, to hold one ${variant.piece} between them.`;
      const make = button("Make group", () => finishGroup(), "primary");
      return { ...said, text, actions: [make, done] };
    }
    const text = `Drag over cells that hold one ${variant.piece} between them, or tap them one by one. Tap a group to remove it.`;
    return { ...said, text, actions: [done] };
  }

  /** @param {Nib | null} next */
  function change(next) {
    nib = next;
    const { title, text } = instructions();
    announce(nib ? `${title}. ${text}` : "Back to marks.");
    finishGroup();
  }

  function putDown() {
    if (nib) change(null);
  }

  return {
    putDown,

    /** Puts the pen down without making a group of the chosen cells. */
    cancel() {
      chosen = [];
      putDown();
    },

    /** @param {Nib} wanted the one in hand is put down */
    toggle: (wanted) => change(nib === wanted ? null : wanted),

    /** @param {number} cell */
    tap: (cell) => (nib === "group" ? tapForGroup(cell) : highlight([cell])),

    /** @param {number[]} cells */
    drag: (cells) => (nib === "group" ? finishGroup(cells) : highlight(cells)),

    /**
     * The notation, as it would be if the drag ended now.
     * @param {number[]} dragged
     * @returns {import("../../board/notation.js").Notation}
     */
    preview(dragged) {
      const { groups, highlights } = game.position;
      if (nib === "group") return { groups, highlights, draft: [...chosen, ...dragged] };
      const others = highlights.filter((cell) => !dragged.includes(cell));
      return { groups, highlights: rubsOut(dragged) ? others : [...others, ...dragged] };
    },

    /** Null unless the pen is in hand. */
    get message() {
      return message;
    },
  };
}
