import { EngineError } from "../../engine/client.js";
import { hintRequest, readHint } from "../../game/hint.js";
import { announce } from "../../ui/announcer.js";
import { button, iconButton, link } from "../../ui/buttons.js";
import { counted, sentence } from "../../ui/words.js";

/** @import { Hint } from "../../game/hint.js" */
/** @import { Message } from "../../ui/play-layout.js" */

const PATIENCE = 300;
const CHECKING = "Checking your marks…";
const ALL_WELL = { title: "No mistakes", text: "The puzzle can still be finished from here." };

/** The label of the button that goes on from each kind of stage. */
const ONWARD = {
  look: "Why?",
  reason: "Apply",
  supposition: "Follow",
  link: "Next",
  "dead-end": "Apply",
};

/**
 * The hint that was open when its game was last left, as for its lesson. Asking for it again
 * would count twice.
 * @type {{ position: string, hint: Hint, stage: number } | null}
 */
let setAside = null;

/**
 * Help from the engine: a hint, one stage for each press, a check of the marks, and a rewind.
 * @param {object} table
 * @param {import("../../game/session.js").Session} table.session
 * @param {import("../../game/variants.js").Variant} table.variant
 * @param {import("../../engine/client.js").Engine} table.engine
 * @param {() => readonly import("../../board/board.js").Mark[]} table.visibleMarks
 * @param {(step: import("../../game/game.js").Step, verb?: string) => boolean} table.play
 * @param {() => HTMLElement | null} table.offer makes the button that starts the walkthrough
 * @param {() => void} table.onChange
 */
export function createHints({ session, variant, engine, visibleMarks, play, offer, onChange }) {
  const { game } = session;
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
      const actions = [button("Rewind", rewind), button("Remove", advance, "primary")];
      return say({ title, text, tone: "fault", actions, offer: offer() });
    }
    const canGoBack = kind === "link" || kind === "dead-end";
    const canSkip = kind === "supposition" || kind === "link";
    const actions = [
      canGoBack && iconButton("back", "Back", back),
      canSkip && button("Skip", () => show(hint, hint.stages.length - 1)),
      button(ONWARD[kind], advance, "primary"),
    ].filter((action) => action !== false);
    const lesson = `#/learn/${hint.about}`;
    const href = kind === "reason" || kind === "supposition" ? lesson : undefined;
    const offers = kind === "look" ? [link("Lesson", lesson), offer()] : null;
    say({ title, href, detail, text, actions, offer: offers });
  }

  function back() {
    if (open && open.stage > 0) show(open.hint, open.stage - 1);
  }

  /**
   * Runs work on the engine, which any move or dismissal stops.
   * @param {{ waiting: string, failed: string }} words
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async function consult({ waiting, failed }, work) {
    dismiss();
    const own = new AbortController();
    asking = own;
    const { signal } = own;
    const wait = () => signal.aborted || say({ title: "Thinking", text: waiting });
    const slow = setTimeout(wait, PATIENCE);
    try {
      await work(signal);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (!signal.aborted) say({ title: failed, text: sentence(error.message) });
    } finally {
      clearTimeout(slow);
      if (asking === own) asking = null;
    }
  }

  const ask = () =>
    consult({ waiting: "Looking for the easiest step…", failed: "No hint" }, async (signal) => {
      const request = hintRequest(game.puzzle, visibleMarks(), variant);
      const report = await engine.call(request, { signal });
      const hint = readHint(report, game, variant);
      if (!hint) say({ title: "No hint", text: noStepText(report) });
      else if (session.play({ kind: "hint", about: hint.about })) show(hint, 0);
    });

  /** @param {AbortSignal} signal */
  async function checks(signal) {
    const { createChecks } = await import("./checks.js").catch(() => {
      throw new EngineError("unreachable", "This did not load. Reload to try again.");
    });
    return createChecks({ game, variant, engine }, signal);
  }

  /** Being told that all is well is help too. */
  const countAsHint = () => session.play({ kind: "hint", about: "mistakes" });

  const check = () =>
    consult({ waiting: CHECKING, failed: "Not checked" }, async (signal) => {
      const hint = await (await checks(signal)).mistakes();
      countAsHint();
      if (hint) show(hint, 0);
      else say(ALL_WELL);
    });

  function rewind() {
    const alreadyCounted = open?.hint.about === "mistakes";
    consult({ waiting: CHECKING, failed: "Not rewound" }, async (signal) => {
      const step = await (await checks(signal)).rewind();
      if (!alreadyCounted) countAsHint();
      if (!step) return say(ALL_WELL);
      const changed = `${counted(step.changes.length, "cell")} changed`;
      const text = `This is the board just before the first mistake: ${changed}. Undo takes you back.`;
      if (play(step)) say({ title: "Rewound", text });
    });
  }

  function advance() {
    if (asking || game.solved) return;
    if (!open) ask();
    else if (open.stage + 1 < open.hint.stages.length) show(open.hint, open.stage + 1);
    else play({ kind: "mark", by: "hint", changes: open.hint.changes }, "Hint applied");
  }

  const position = () => [variant.id, game.puzzle.line, game.moves.length, visibleMarks()].join();

  function close() {
    if (open) setAside = { position: position(), ...open };
    dismiss();
  }

  function resume() {
    if (session.paused || setAside?.position !== position()) return;
    const { hint, stage } = setAside;
    setAside = null;
    show(hint, stage);
  }

  return {
    close,
    resume,
    advance,
    back,
    dismiss,
    check,
    rewind,
    say,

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
      const { marks } = game;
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
