import { iconButton } from "./buttons.js";
import { fill, h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * The screen that every game is played on: a column on a phone, board and sidebar when wide.
 * @param {object} parts
 * @param {string} parts.title
 * @param {Child[]} parts.status what stands above the board
 * @param {HTMLElement} parts.stage holds the board
 * @param {HTMLElement} parts.panel from `createPanel`
 * @param {HTMLElement[]} parts.tools
 */
export function playLayout({ title, status, stage, panel, tools }) {
  stage.classList.add("play-stage");
  return h(
    "div",
    { class: "play" },
    h("h1", { class: "play-title" }, title),
    h("div", { class: "play-status" }, status),
    stage,
    panel,
    h("div", { class: "play-tools", role: "group", "aria-label": "Actions" }, tools),
  );
}

/**
 * @typedef {object} Message
 * @property {string} [title]
 * @property {Child | Child[]} text
 * @property {"quiet" | "hint" | "fault" | "win"} [tone]
 * @property {HTMLElement[]} [actions]
 * @property {() => unknown} [onClose]
 */

/**
 * The place beside the board for rules, hints and results. It never covers or moves the board.
 * @param {() => void} [refocus] takes the focus when the button that held it goes away
 */
export function createPanel(refocus) {
  const element = h("section", { class: "play-panel", "aria-label": "Messages" });

  /** @param {Message} message */
  function show({ title, text, tone = "quiet", actions = [], onClose }) {
    const hadFocus = element.contains(document.activeElement);
    fill(
      element,
      h(
        "div",
        { class: `message ${tone}` },
        title && h("h2", {}, title),
        h("p", { class: "message-text", tabindex: tone !== "quiet" && 0 }, text),
        actions.length > 0 && h("div", { class: "message-actions" }, actions),
        onClose && iconButton("close", "Close message", onClose),
      ),
    );
    // A key that is still down from the winning move must not press the result's button.
    if (hadFocus && actions.length > 0 && tone !== "win") actions[0].focus();
    else if (hadFocus) refocus?.();
  }

  return { element, show };
}
