import { markDrawing } from "../../board/marks.js";
import { setEnabled, tool } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { createPanel, playLayout } from "../../ui/play-layout.js";
import { boardLabel, clockTime, counted } from "../../ui/words.js";

/** @import { Session } from "../../game/session.js" */
/** @import { Board } from "../../board/board.js" */
/** @typedef {ReturnType<typeof createScreen>} Screen */

const CLOCK_FACES = /** @type {const} */ ({
  running: { symbol: "pause", label: "Pause" },
  paused: { symbol: "play", label: "Paused" },
  solved: { symbol: "check", label: "Finished" },
});

/**
 * All that surrounds the board. It holds no game state.
 * @param {import("../../game/variants.js").Variant} variant
 * @param {Record<"undo" | "redo" | "restart" | "hint" | "newBoard" | "pause" | "choose", () => unknown>} on
 */
export function createScreen(variant, on) {
  const tools = {
    undo: tool("undo", "Undo", on.undo, "Z"),
    redo: tool("redo", "Redo", on.redo, "Y"),
    hint: tool("hint", "Hint", on.hint, "H"),
    newBoard: tool("new", "New", on.newBoard, "N"),
    more: tool("more", "More", () => openMore?.(), "M"),
  };
  tools.more.setAttribute("aria-haspopup", "dialog");
  /** @type {(() => unknown) | null} */
  let openMore = null;
  const chooser = h(
    "button",
    { type: "button", class: "chip", "aria-haspopup": "dialog", onclick: on.choose },
    "Choose a board",
    icon("down"),
  );
  const quota = h("span", { class: "quota" });
  const time = h("span", { role: "timer" });
  const pause = h("button", {
    type: "button",
    class: "chip clock",
    disabled: true,
    onclick: on.pause,
  });
  const holder = h("div");
  const stage = h("div", {}, holder);
  /** @type {Board | null} */
  let board = null;
  const refocus = () => board?.cursor.focus();
  const panel = createPanel(refocus);
  /** @type {Map<string, HTMLElement>} */
  const covers = new Map();
  for (const idle of [tools.undo, tools.redo, tools.hint, tools.more]) setEnabled(idle, false);

  const element = playLayout({
    title: variant.title,
    status: [chooser, quota, pause],
    stage,
    panel: panel.element,
    tools: Object.values(tools),
  });

  /** @type {HTMLElement[]} */
  let toolsOnShow = Object.values(tools);

  return {
    element,
    panel,
    refocus,
    restart: on.restart,

    /** @param {HTMLElement[] | null} others take the place of the usual tools; null restores them */
    swapTools(others) {
      const hadFocus = toolsOnShow.some((control) => control === document.activeElement);
      const bar = toolsOnShow[0].parentElement;
      toolsOnShow = others ?? Object.values(tools);
      bar?.replaceChildren(...toolsOnShow);
      if (hadFocus) refocus();
    },

    get isDealing() {
      return covers.has("dealing");
    },

    get isCovered() {
      return covers.size > 0;
    },

    /**
     * @param {Board} next
     * @param {Session} session
     * @param {() => unknown} onMore
     */
    showBoard(next, { game: { puzzle }, level }, onMore) {
      openMore = onMore;
      setEnabled(tools.more, true);
      const hadFocus = holder.contains(document.activeElement);
      board = next;
      fill(holder, board.element);
      if (hadFocus) refocus();
      fill(chooser, boardLabel(puzzle, level), icon("down"));
      const pieces = counted(puzzle.stars, variant.piece);
      quota.title = `${pieces} in every row, column and region`;
      const worthSaying = variant.piece === "star" || puzzle.stars > 1;
      fill(quota, worthSaying && [markDrawing(variant.piece), h("span", {}, pieces)]);
    },

    /** @param {Session} session */
    showControls({ game, paused }) {
      setEnabled(tools.undo, !paused && game.canUndo);
      setEnabled(tools.redo, !paused && game.canRedo);
      setEnabled(tools.hint, !paused && !game.solved);
      const { symbol, label } = CLOCK_FACES[game.solved ? "solved" : paused ? "paused" : "running"];
      if (pause.title === label) return;
      pause.title = label;
      pause.disabled = game.solved;
      fill(pause, h("span", { class: "visually-hidden" }, label), time, icon(symbol));
    },

    /** @param {number | null} elapsed null hides the clock */
    showTime(elapsed) {
      const text = elapsed === null ? "" : clockTime(elapsed);
      if (time.textContent !== text) time.textContent = text;
    },

    /**
     * Hides the board behind a card. Each reason has its own, and the latest lies on top.
     * @param {"pause" | "dealing"} reason
     * @param {Element[] | null} content null lifts the card
     */
    cover(reason, content) {
      const hadFocus = stage.contains(document.activeElement);
      const old = covers.get(reason);
      if (!old && !content) return;
      old?.remove();
      covers.delete(reason);
      if (content) covers.set(reason, stage.appendChild(h("div", { class: "cover" }, content)));
      stage.classList.toggle("covered", covers.size > 0);
      if (hadFocus && covers.size === 0) refocus();
      else if (hadFocus) covers.get(reason)?.querySelector("button")?.focus();
    },
  };
}
