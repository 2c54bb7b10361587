import { EngineError } from "../../engine/client.js";
import { Walkthrough } from "../../game/walkthrough.js";
import { announce } from "../../ui/announcer.js";
import { button, setEnabled, tool } from "../../ui/buttons.js";
import { sentence } from "../../ui/words.js";

/** @import { Message } from "../../ui/play-layout.js" */

const TITLE = "Walkthrough";

/**
 * "Walk me through it": shows the solution on the board, in place of the player's marks.
 * @param {object} table
 * @param {import("../../game/session.js").Session} table.session
 * @param {import("../../game/variants.js").Variant} table.variant
 * @param {import("../../engine/client.js").Engine} table.engine
 * @param {() => void} table.onChange
 */
export function createWalkthrough({ session, variant, engine, onChange }) {
  const { puzzle } = session.game;
  /** @type {Walkthrough | null} kept when closed, so that it opens where it was left */
  let walk = null;
  /** @type {Message | null} null while closed */
  let message = null;
  /** @type {AbortController | null} */
  let asking = null;

  /** @type {(move: (walk: Walkthrough) => void) => () => void} */
  const going = (move) => () => {
    if (!walk) return;
    move(walk);
    show(walk);
  };
  const first = going((walk) => walk.goToStep(0));
  const last = going((walk) => walk.goToStep(walk.steps));
  const back = going((walk) => walk.move(-1));
  const next = going((walk) => walk.move(1));
  const stepBack = going((walk) => walk.goToStep(walk.frame.step - 1));
  const skip = going((walk) => walk.goToStep(walk.frame.step + 1));

  const backwards = [tool("first", "Start", first, "Home"), tool("back", "Back", back, "←")];
  const forwards = [tool("forward", "Next", next, "→"), tool("last", "End", last, "End")];
  const tools = [...backwards, ...forwards, tool("check", "Done", close, "Esc")];

  /** @param {Message & { title: string, text: string }} said */
  function say(said) {
    message = { tone: "hint", onClose: close, ...said };
    for (const control of backwards) setEnabled(control, walk?.atStart === false);
    for (const control of forwards) setEnabled(control, walk?.atEnd === false);
    announce(`${[said.title, said.detail].filter(Boolean).join(", ")}. ${said.text}`);
    onChange();
  }

  /** @param {Walkthrough} walk */
  function show({ frame: { kind, title, text, step }, steps }) {
    const detail = kind === "ending" ? undefined : `Step ${step + 1} of ${steps}`;
    const inChain = kind === "supposition" || kind === "link";
    say({ title, detail, text, actions: inChain ? [button("Skip", skip)] : [] });
  }

  async function open() {
    if (walk) return walk.atEnd ? first() : show(walk);
    asking = new AbortController();
    const { signal } = asking;
    say({ title: TITLE, text: "Working out the solution…" });
    try {
      const report = await engine.call(
        { op: "explain", puzzle: puzzle.line, vocabulary: variant.id },
        { signal },
      );
      if (report.steps.length === 0) return say({ title: TITLE, text: refusal(report) });
      session.play({ kind: "hint", about: "walkthrough" });
      walk = new Walkthrough(report, puzzle);
      show(walk);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (!signal.aborted) say({ title: TITLE, text: sentence(error.message) });
    }
  }

  function close() {
    asking?.abort();
    asking = message = null;
    onChange();
  }

  return {
    open,
    close,
    tools,

    /** @type {import("../../ui/keys.js").KeyBindings} */
    keys: {
      arrowright: next,
      d: next,
      h: next,
      space: next,
      arrowleft: back,
      a: back,
      "shift+h": back,
      arrowdown: skip,
      s: skip,
      arrowup: stepBack,
      w: stepBack,
      home: first,
      end: last,
      e: close,
      escape: close,
    },

    get message() {
      return message;
    },

    /** What the board shows, once the walkthrough is open and its steps have come. */
    get frame() {
      return message && walk?.frame;
    },
  };
}

/** @param {import("../../engine/api.js").ExplainReport} report */
function refusal({ verdict, gave_up }) {
  if (gave_up) return "This puzzle was too much work to think through.";
  if (verdict === "unique") return "None of Bezzel's techniques finds a first step here.";
  const solutions = verdict === "none" ? "no solution" : "several solutions";
  return `This puzzle has ${solutions}, so no reasoning leads to the end of it.`;
}
