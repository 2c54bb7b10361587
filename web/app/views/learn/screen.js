import { createBoard } from "../../board/board.js";
import { announceMessage } from "../../ui/announcer.js";
import { button, iconButton } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { bindKeys } from "../../ui/keys.js";
import { createPanel, playLayout } from "../../ui/play-layout.js";
import { boardLook } from "../../ui/preferences.js";

/** @import { Board, BoardState } from "../../board/board.js" */
/** @import { Message } from "../../ui/play-layout.js" */
/** @import { KeyBindings } from "../../ui/keys.js" */

/**
 * @typedef {object} Input what the learner can do on the board
 * @property {(cell: number) => void} tap
 * @property {(cells: number[], mark: "piece" | "note") => void} [mark] by key, right-click or drag
 *
 * @typedef {object} Picture
 * @property {string} [onward] the label of the button that turns the page
 * @property {BoardState["marks"]} marks
 * @property {BoardState["evidence"]} evidence
 *
 * @typedef {Message & Picture} Page one picture of an explanation, and its words
 * @typedef {ReturnType<typeof openScreen>} Screen
 */

/**
 * The play screen as lessons use it: a board, a panel that speaks, and a few tools.
 * @param {HTMLElement} container
 * @param {object} parts
 * @param {string} parts.title
 * @param {import("../../game/variants.js").Variant} parts.variant
 * @param {HTMLElement[]} parts.tools
 * @param {KeyBindings} [parts.keys]
 * @param {import("../../ui/view.js").ViewContext} context
 */
export function openScreen(container, { title, variant, tools, keys }, { settings, signal }) {
  /** @type {Board | null} */
  let board = null;
  /** @type {BoardState["marks"]} */
  let marks = [];
  /** @type {BoardState["evidence"]} */
  let pointedAt = null;
  /** @type {{ back?: () => void, onward?: () => void }} */
  let turning = {};
  /** @type {KeyBindings} */
  let boardKeys = {};

  const stage = h("div");
  const corner = h("span", { class: "learn-corner" });
  const panel = createPanel(() => board?.cursor.focus());
  const status = [
    h("a", { class: "chip", href: "#/learn" }, icon("back"), "Lessons"),
    h("span", { class: "learn-title", "aria-hidden": "true" }, title),
    corner,
  ];
  const layout = playLayout({ title, status, stage, panel: panel.element, tools });
  layout.classList.add("learn");
  fill(container, layout);
  document.title = `${title} · Bezzel`;

  const restyle = () => board?.update(boardLook(variant, settings));
  signal.addEventListener("abort", settings.subscribe(restyle));
  bindKeys(() => ({ ...boardKeys, ...keys }), signal);

  /**
   * @param {import("../../game/puzzle.js").Puzzle} puzzle
   * @param {BoardState["marks"]} start
   * @param {Input} input
   */
  function setBoard(puzzle, start, input) {
    const hadFocus = stage.contains(document.activeElement);
    const { piece, note } = variant;
    marks = start;
    board = createBoard(
      { ...puzzle, piece, note, label: title, input: inputFor(input) },
      { marks, ...boardLook(variant, settings) },
    );
    fill(stage, board.element);
    if (hadFocus) board.cursor.focus();
    boardKeys = {
      ...board.cursor.keys,
      x: board.cursor.act((cell) => input.mark?.([cell], "note")),
      q: board.cursor.act((cell) => input.mark?.([cell], "piece")),
      h: () => turning.onward?.(),
      "shift+h": () => turning.back?.(),
    };
  }

  /**
   * @param {Input} input
   * @returns {import("../../board/pointer.js").BoardInput}
   */
  function inputFor({ tap, mark }) {
    if (!mark) return { onTap: tap };
    /** @type {number[]} */
    let dragged = [];
    return {
      onTap: tap,
      onSecondary: (cell) => mark([cell], "note"),
      onDrag(cells) {
        dragged = cells.filter((cell) => marks[cell] === "empty");
        board?.update({ marks: marks.map((own, cell) => (dragged.includes(cell) ? "note" : own)) });
      },
      onDragEnd(completed) {
        board?.update({ marks });
        if (completed && dragged.length > 0) mark(dragged, "note");
      },
    };
  }

  /** @param {Partial<BoardState> & Pick<BoardState, "marks" | "evidence">} state */
  function draw(state) {
    marks = state.marks;
    pointedAt = state.evidence;
    board?.update({ numbered: state.evidence !== null, ...state });
  }

  /**
   * A reason ends by telling the reader to make its marks, so they can be made.
   * @param {number[]} cells
   */
  function fillIn(cells) {
    if (pointedAt?.supposed?.length) return;
    const made = pointedAt?.marked?.filter(({ cell }) => cells.includes(cell)) ?? [];
    const filled = marks.map((own, at) => made.find(({ cell }) => cell === at)?.mark ?? own);
    draw({ marks: filled, evidence: pointedAt });
  }

  /**
   * @param {Message} remark
   * @param {typeof turning} [turns] what H and Shift+H do while it shows
   */
  function say(remark, turns = {}) {
    turning = turns;
    panel.show({ tone: "hint", ...remark });
    announceMessage(remark);
  }

  /**
   * Leads through pages, one for each press.
   * @param {Page[]} pages
   * @param {{ label: string, press: () => void, offer?: Message["offer"], leave?: () => void }} end
   *   What follows the last page, and how to leave before it.
   * @param {number} [index]
   */
  function explain(pages, end, index = 0) {
    const { marks, evidence, onward: label = "Next", ...words } = pages[index];
    const isLast = index === pages.length - 1;
    const back = index > 0 ? () => explain(pages, end, index - 1) : undefined;
    const onward = isLast ? end.press : () => explain(pages, end, index + 1);
    const actions = [
      ...(back ? [iconButton("back", "Back", back)] : []),
      button(isLast ? end.label : label, onward, "primary"),
    ];
    draw({ marks, evidence });
    const extras = isLast ? { offer: end.offer } : { onClose: end.leave };
    say({ ...words, actions, ...extras }, { back, onward });
  }

  return { corner, setBoard, draw, fillIn, say, explain, turnPage: () => turning.onward?.() };
}

/**
 * A tool that leads to another screen.
 * @param {import("../../ui/icons.js").IconName} name
 * @param {string} label
 * @param {string} href
 */
export const toolLink = (name, label, href) => h("a", { class: "tool", href }, icon(name), label);
