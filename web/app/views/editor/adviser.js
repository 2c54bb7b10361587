import { EngineError } from "../../engine/client.js";
import { announce } from "../../ui/announcer.js";
import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { sentence } from "../../ui/words.js";
import { stalled, unfinished, verdictOn } from "./findings.js";
import { ideaButtons, ideasFor, ideasPicture, levelsAmong } from "./ideas.js";
import { fillGaps, lineOf, paint } from "../../game/sketch.js";

/** @import { InspectReport, Level } from "../../engine/api.js" */
/** @import { Message } from "../../ui/play-layout.js" */
/** @import { Idea } from "./ideas.js" */

/** Most answers come sooner than this, and then no "Checking" should flash by. */
const PATIENCE = 150;

/**
 * Says what the engine makes of the sketch. Each change drops the question before it.
 * @param {import("../../engine/client.js").Engine} engine
 * @param {import("./screen.js").Screen} screen
 * @param {import("./draft.js").OpenDraft} draft
 * @param {{ play: () => void, share: () => void }} on
 */
export function createAdviser(engine, screen, draft, on) {
  let asking = new AbortController();
  /** @type {Idea[]} those that are drawn on the board */
  let onOffer = [];

  /**
   * @param {import("./findings.js").Finding} finding
   * @param {Partial<Message>} [extras]
   */
  function tell({ marks, evidence, ...words }, extras) {
    onOffer = [];
    screen.painter.show({ marks, evidence, numbered: evidence !== undefined });
    screen.panel.show({ ...words, ...extras });
    announce(`${words.title}. ${words.text}`);
  }

  /**
   * @template Result
   * @param {string} title shown if the answer is slow
   * @param {(options: { signal: AbortSignal }) => Promise<Result>} question
   * @param {(result: Result) => void} done
   * @param {() => void} [cancel]
   */
  async function ask(title, question, done, cancel) {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const text = "You can go on painting.";
    const actions = cancel && [button("Cancel", cancel)];
    const slow = setTimeout(
      () => signal.aborted || tell({ tone: "hint", title, text }, { actions }),
      PATIENCE,
    );
    try {
      done(await question({ signal }));
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (signal.aborted) return;
      const retry = button("Try again", () => ask(title, question, done, cancel));
      tell(
        { tone: "fault", title: "No answer", text: sentence(error.message) },
        { actions: [retry] },
      );
    } finally {
      clearTimeout(slow);
    }
  }

  function review() {
    const { sketch } = draft;
    const puzzle = lineOf(sketch);
    asking.abort();
    onOffer = [];
    if (!puzzle) return showUnfinished();
    screen.painter.show({});
    ask("Checking…", (options) => engine.call({ op: "inspect", puzzle }, options), showVerdict);
  }

  function showUnfinished() {
    const { sketch } = draft;
    const regions = fillGaps(sketch);
    const canFill = regions.some((region, cell) => region !== sketch.regions[cell]);
    const filler = button("Fill gaps", () => draft.change({ ...sketch, regions }));
    tell(unfinished(sketch), { actions: canFill ? [filler] : [] });
  }

  /** @param {InspectReport} report */
  function showVerdict(report) {
    asking.abort();
    const { verdict, stall } = report;
    const { sketch } = draft;
    const finding = verdictOn(sketch, report);
    const back = () => showVerdict(report);
    // These buttons stay on show for a moment after the next stroke.
    const isCurrent = () => sketch === draft.sketch;
    const seek = () => isCurrent() && seekIdeas(back);
    if (verdict !== "unique")
      return tell(finding, { actions: verdict === "unknown" ? [] : [button("Fix…", seek)] });

    const showStall = () => stall && isCurrent() && tell(stalled(sketch, stall), { onClose: back });
    tell(finding, {
      actions: [button("Share", on.share), button("Play", on.play, "primary")],
      offer: [
        button("Change level…", seek, "link"),
        stall && button(`Where ${stall.level} stalls`, showStall, "link"),
      ],
    });
  }

  /** @param {() => void} back */
  function seekIdeas(back) {
    const { sketch } = draft;
    const puzzle = lineOf(sketch);
    if (!puzzle) return;
    ask(
      "Trying changes…",
      (options) => engine.call({ op: "tweaks", puzzle }, options),
      ({ tweaks }) => {
        const ideas = ideasFor(sketch, tweaks);
        if (ideas.length > 0) return showIdeas(ideas, levelsAmong(ideas)[0], back);
        const text =
          tweaks.length > 0
            ? "Every one-cell change that helps would alter a locked region."
            : "No change of one cell was found that helps. Repaint more, or lock what you like and press Finish.";
        tell({ tone: "hint", title: "No quick change", text }, { onClose: back });
      },
      back,
    );
  }

  /**
   * @param {Idea[]} ideas
   * @param {Level} level
   * @param {() => void} back
   */
  function showIdeas(ideas, level, back) {
    const shown = ideas.filter((idea) => idea.level === level);
    /** @param {Level} other */
    function choose(other) {
      showIdeas(ideas, other, back);
      /** @type {HTMLElement | null} */ (
        screen.panel.element.querySelector('[aria-pressed="true"]')
      )?.focus();
    }
    const text = "It joins the region that its arrow comes from, and one solution is left.";
    const buttons = ideaButtons(draft.sketch, ideas, level, { choose, apply });
    tell(
      { tone: "hint", title: "Tap a lit cell", text, evidence: ideasPicture(shown) },
      { text: [h("span", { class: "ideas-lead" }, text), ...buttons], onClose: back },
    );
    onOffer = shown;
  }

  /** @param {Idea} idea */
  function apply({ cell, like }) {
    const { sketch } = draft;
    draft.change({ ...sketch, regions: paint(sketch, [cell], sketch.regions[like]) });
  }

  return {
    review,
    stop: () => asking.abort(),

    /**
     * Applies the change that is drawn on a cell.
     * @param {number} cell
     * @returns {boolean} whether there was one
     */
    takeTap(cell) {
      const idea = onOffer.find((offered) => offered.cell === cell);
      if (idea) apply(idea);
      return idea !== undefined;
    },
  };
}
