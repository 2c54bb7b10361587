import { createBoard } from "../../board/board.js";
import { announce } from "../../ui/announcer.js";
import { button, iconButton } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { bindKeys } from "../../ui/keys.js";
import { createPanel, playLayout } from "../../ui/play-layout.js";

/** @import { Board, BoardState } from "../../board/board.js" */
/** @import { KeyBindings } from "../../ui/keys.js" */

/**
 * @typedef {object} Hands what the learner can do on the board
 * @property {(cell: number) => void} tap
 * @property {(cells: number[], mark: "piece" | "note") => void} [mark] by key, right-click or drag
 *
 * @typedef {import("../../ui/play-layout.js").Message & { title: string, text: string }} Remark
 *
 * @typedef {object} Page one picture of an explanation, and its words
 * @property {string} title
 * @property {string} [detail]
 * @property {string} text
 * @property {Remark["tone"]} [tone]
 * @property {string} [onward] the label of the button that turns the page
 * @property {BoardState["marks"]} marks
 * @property {BoardState["evidence"]} evidence
 *
 * @typedef {ReturnType<typeof openDesk>} Desk
 */

/**
 * The play screen as lessons use it: a board, a panel that speaks, and a few tools.
 * @param {HTMLElement} container
 * @param {object} parts
 * @param {string} parts.title
 * @param {import("../../game/variants.js").Variant} parts.variant
 * @param {HTMLElement[]} parts.tools
 * @param {KeyBindings} [parts.keys]
 * @param {import("./index.js").Visit} visit
 */
export function openDesk(container, { title, variant, tools, keys }, { settings, signal }) {
  /** @type {Board | null} */
  let board = null;
  /** @type {BoardState["marks"]} */
  let marks = [];
  /** @type {BoardState["evidence"]} */
  let pointedAt = null;
  /** @type {{ back?: () => void, onward?: () => void }} */
  let turning = {};
  let unbind = bindKeys({ ...keys });

  const stage = h("div");
  const corner = h("span", { class: "desk-corner" });
  const panel = createPanel(() => board?.cursor.focus());
  const status = [
    h("a", { class: "chip", href: "#/learn" }, icon("back"), "Lessons"),
    h("span", { class: "desk-title", "aria-hidden": "true" }, title),
    corner,
  ];
  const layout = playLayout({ title, status, stage, panel: panel.element, tools });
  layout.classList.add("desk");
  fill(container, layout);
  document.title = `${title} · Bezzel`;

  const looks = () => ({
    patterns: variant.id === "queens" || settings.get(`${variant.id}.patterns`),
    tints: settings.get(`${variant.id}.tints`),
  });
  const unsubscribe = settings.subscribe(() => board?.update(looks()));
  signal.addEventListener("abort", () => {
    unbind();
    unsubscribe();
  });

  /**
   * @param {import("../../game/puzzle.js").Puzzle} puzzle
   * @param {BoardState["marks"]} start
   * @param {Hands} hands
   */
  function setBoard(puzzle, start, hands) {
    const hadFocus = stage.contains(document.activeElement);
    const { piece, note } = variant;
    const input = inputFor(hands);
    marks = start;
    board = createBoard({ ...puzzle, piece, note, label: title, input }, { marks, ...looks() });
    fill(stage, board.element);
    if (hadFocus) board.cursor.focus();
    unbind();
    unbind = bindKeys({
      ...board.cursor.keys,
      x: board.cursor.act((cell) => hands.mark?.([cell], "note")),
      q: board.cursor.act((cell) => hands.mark?.([cell], "piece")),
      h: () => turning.onward?.(),
      "shift+h": () => turning.back?.(),
      ...keys,
    });
  }

  /**
   * @param {Hands} hands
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
   * @param {Remark} remark
   * @param {typeof turning} [turns] what H and Shift+H do while it shows
   */
  function say(remark, turns = {}) {
    turning = turns;
    panel.show({ tone: "hint", ...remark });
    announce(`${remark.title}. ${remark.text}`);
  }

  /**
   * Leads through pages, one for each press.
   * @param {Page[]} pages
   * @param {{ label: string, press: () => void, offer?: HTMLElement, leave?: () => void }} end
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
