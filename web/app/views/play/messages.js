import { iconButton } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { capitalised, clockTime, counted } from "../../ui/words.js";

/** @import { Message } from "../../ui/play-layout.js" */
/** @import { Session } from "../../game/session.js" */
/** @import { Variant } from "../../game/variants.js" */

/** @type {Record<string, string | undefined>} */
const WARNINGS = {
  none: "This puzzle has no solution, so it cannot be finished.",
  multiple: "This puzzle has more than one solution. Any of them wins, but you may have to guess.",
  unknown: "This puzzle was too hard to check: it may have no solution, or several.",
};

/**
 * What the panel says when there is nothing else to say.
 * @param {Session} session
 * @param {Variant} variant
 * @param {("piece" | "note")[]} tapOrder
 * @param {import("../../board/board.js").Board["zoom"]} zoom
 * @param {HTMLElement[]} pens stand in for the rule on a board with notation
 * @returns {Message}
 */
export function rulesMessage({ game, verdict }, variant, tapOrder, zoom, pens) {
  const { stars } = game.puzzle;
  const quota = stars === 1 ? `One ${variant.piece}` : counted(stars, variant.piece);
  const rule = `${quota} in every row, column and region. No two may touch, even at a corner.`;
  const [first, second] = tapOrder.map((mark) => variant[mark]);
  const controls = zoom
    ? h(
        "span",
        { class: "zoom" },
        iconButton("minus", "Zoom out", zoom.out),
        matchMedia("(pointer: coarse)").matches
          ? "Pinch to zoom, and pan with two fingers."
          : "Ctrl+wheel zooms; the wheel pans.",
        iconButton("plus", "Zoom in", zoom.in),
      )
    : `Tap once for a ${first}, twice for a ${second}. Drag to rule out many cells.`;
  const lead =
    game.hasNotation && !WARNINGS[verdict]
      ? h("span", { class: "pens" }, pens)
      : h("strong", {}, WARNINGS[verdict] ?? rule);
  return { text: [lead, " ", controls, keyList(variant)] };
}

/** @param {Variant} variant */
function keyList({ piece, note, autoMarksLabel }) {
  const keys = {
    Q: piece,
    X: note,
    Z: "undo",
    H: "hint",
    E: "walkthrough",
    O: autoMarksLabel,
    P: "pause",
    M: "more",
  };
  const entries = Object.entries(keys).flatMap(([key, does]) => [
    h("kbd", {}, key),
    h("span", {}, capitalised(does)),
  ]);
  return h("span", { class: "key-list" }, entries);
}

/**
 * @param {Session} session
 * @param {boolean} showClock
 */
export function resultText({ game, elapsed }, showClock) {
  const hints = game.hintsTaken === 0 ? "no hints" : counted(game.hintsTaken, "hint");
  return showClock ? `In ${clockTime(elapsed)}, with ${hints}.` : `With ${hints}.`;
}

/** @typedef {{ label: string, news: () => string }} Sequel what follows a win, if not a new board */

/**
 * @param {string} result
 * @param {() => unknown} newBoard
 * @param {Message["offer"]} offer
 * @param {Sequel} [sequel]
 * @returns {Message}
 */
export function winMessage(result, newBoard, offer, sequel) {
  // The second half of a double tap on a hint's button must not sweep the result away.
  /** @param {MouseEvent} event */
  const onclick = (event) => event.detail < 2 && newBoard();
  const label = sequel?.label ?? "Next board";
  const next = h("button", { type: "button", class: "button primary", onclick }, label);
  const text = [result, sequel?.news()].filter(Boolean).join(" ");
  return { tone: "win", title: "Solved", text, offer, actions: [next] };
}

/**
 * @param {import("../../game/rules.js").Clash[]} clashes
 * @param {Variant} variant
 */
export function clashText(clashes, { piece }) {
  const faults = clashes.map(({ rule }) =>
    rule === "touching" ? `${piece}s are touching` : `too many ${piece}s in a ${rule}`,
  );
  return `Clash: ${[...new Set(faults)].join(", ")}.`;
}

/**
 * Tells a screen reader what a step did, when that is more than the focused cell can say.
 * @param {string} verb
 * @param {readonly string[]} before
 * @param {readonly string[]} after
 */
export function stepText(verb, before, after) {
  return `${verb}: ${counted(after.filter((mark, cell) => mark !== before[cell]).length, "cell")} changed.`;
}
