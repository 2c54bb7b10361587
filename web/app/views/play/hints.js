import { EngineError } from "../../engine/client.js";
import { hintRequest, readHint } from "../../game/hint.js";
import { announce } from "../../ui/announcer.js";
import { button, iconButton } from "../../ui/buttons.js";
import { sentence } from "../../ui/words.js";

/** @import { Hint } from "../../game/hint.js" */
/** @import { Message } from "../../ui/play-layout.js" */

const PATIENCE = 300;

/** The label of the button that goes on from each kind of stage. */
const ONWARD = {
  look: "Why?",
  reason: "Apply",
  supposition: "Follow",
  link: "Next",
  "dead-end": "Apply",
};

/**
 * Leads through a hint, one stage for each press.
 * @param {object} table
 * @param {import("../../game/session.js").Session} table.session
 * @param {import("../../game/variants.js").Variant} table.variant
 * @param {import("../../engine/client.js").Engine} table.engine
 * @param {() => readonly import("../../board/board.js").Mark[]} table.visibleMarks
 * @param {(changes: import("../../game/game.js").Change[]) => void} table.apply
 * @param {() => HTMLElement | null} table.offer makes the button that starts the walkthrough
 * @param {() => void} table.onChange
 */
export function createHints({ session, variant, engine, visibleMarks, apply, offer, onChange }) {
  /** @type {{ hint: Hint, stage: number } | null} */
  let open = null;
  /** @type {Message | null} */
  let message = null;
  /** @type {AbortController | null} */
  let asking = null;

  function dismiss() {
    asking?.abort();
    asking = open = message = null;
    onChange();
  }

  /** @param {Message & { title: string, text: string }} said */
  function say(said) {
    message = { tone: "hint", onClose: dismiss, ...said };
    announce(`${said.title}. ${said.text}`);
    onChange();
  }

  /**
   * @param {Hint} hint
   * @param {number} stage
   */
  function show(hint, stage) {
    open = { hint, stage };
    const { kind, title, detail, text } = hint.stages[stage];
    if (hint.about === "mistakes") {
      const actions = [button("Remove", advance, "primary")];
      return say({ title, text, tone: "fault", actions, offer: offer() });
    }
    const canGoBack = kind === "link" || kind === "dead-end";
    const canSkip = kind === "supposition" || kind === "link";
    const actions = [
      canGoBack && iconButton("back", "Back", back),
      canSkip && button("Skip", () => show(hint, hint.stages.length - 1)),
      button(ONWARD[kind], advance, "primary"),
    ].filter((action) => action !== false);
    say({ title, detail, text, actions, offer: kind === "look" ? offer() : null });
  }

  function back() {
    if (open && open.stage > 0) show(open.hint, open.stage - 1);
  }

  async function ask() {
    asking = new AbortController();
    const { signal } = asking;
    const slow = setTimeout(
      () => signal.aborted || say({ title: "Thinking", text: "Looking for the easiest step…" }),
      PATIENCE,
    );
    try {
      const report = await engine.call(hintRequest(session.game.puzzle, visibleMarks(), variant), {
        signal,
      });
      const hint = readHint(report, session.game, variant);
      if (!hint) say({ title: "No hint", text: noStepText(report) });
      else if (session.play({ kind: "hint", about: hint.about })) show(hint, 0);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (!signal.aborted) say({ title: "No hint", text: sentence(error.message) });
    } finally {
      clearTimeout(slow);
      if (!signal.aborted) asking = null;
    }
  }

  function advance() {
    if (asking || session.game.solved) return;
    if (!open) ask();
    else if (open.stage + 1 < open.hint.stages.length) show(open.hint, open.stage + 1);
    else apply(open.hint.changes);
  }

  return {
    advance,
    back,
    dismiss,

    get message() {
      return message;
    },

    get evidence() {
      return open ? open.hint.stages[open.stage].evidence : null;
    },

    /**
     * A step stays while the player makes its marks by hand, and goes at any other change.
     * @param {readonly string[]} before
     */
    marksChanged(before) {
      const { marks } = session.game;
      const wanted = new Map(open?.hint.about === "mistakes" ? [] : open?.hint.changes);
      const strayed = marks.some((mark, cell) => mark !== before[cell] && !wanted.has(cell));
      if (strayed || [...wanted].every(([cell, mark]) => marks[cell] === mark)) dismiss();
    },
  };
}

/** @param {import("../../engine/api.js").HintReport} report */
function noStepText(report) {
  return report.gave_up
    ? "This position was too much work to think through."
    : "Nothing is wrong so far, but none of Bezzel's techniques finds a next step here.";
}
