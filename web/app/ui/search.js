import { EngineError } from "../engine/client.js";
import { announce } from "./announcer.js";
import { button } from "./buttons.js";
import { h } from "./dom.js";
import { sentence } from "./words.js";

/** @import { CallOptions } from "../engine/client.js" */

/** Most searches end sooner than this, and then nothing should flash by. */
const PATIENCE = 250;

/**
 * Runs one engine search at a time, and shows a card for one that is slow or fails.
 * @param {(card: HTMLElement[] | null) => void} cover
 * @param {() => boolean} hasBoard whether there is a game to go back to
 */
export function createSearch(cover, hasBoard) {
  let running = new AbortController();

  /**
   * @param {string} title
   * @param {string} text
   * @param {HTMLElement | null} retry
   */
  function stopWith(title, text, retry) {
    const leave = hasBoard()
      ? button("Back to my board", () => cover(null))
      : h("a", { class: "button", href: "#/" }, "See the games");
    announce(`${title}. ${text}`);
    cover([
      h("h2", {}, title),
      h("p", {}, text),
      h("div", { class: "dialog-actions" }, retry, leave),
    ]);
  }

  /**
   * @template Result
   * @param {object} job
   * @param {string} job.doing such as "Making a board"
   * @param {string} job.failure the title when it fails
   * @param {(options: CallOptions) => Promise<Result>} job.work
   * @param {(result: Result) => void} job.done
   */
  async function run(job) {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    const retry = button("Try again", () => run(job), "primary");
    const progress = h("progress", { "aria-label": job.doing });
    const cancel = () => {
      running.abort();
      if (hasBoard()) cover(null);
      else stopWith("Cancelled", "There is no board yet.", retry);
    };
    const slow = setTimeout(() => {
      if (signal.aborted) return;
      announce(`${job.doing}.`);
      cover([h("h2", {}, `${job.doing}…`), progress, button("Cancel", cancel)]);
    }, PATIENCE);

    try {
      const result = await job.work({
        signal,
        onProgress: (fraction) => (progress.value = fraction),
      });
      // The engine may have answered before the player left, and the rest of the work after.
      if (signal.aborted) return;
      cover(null);
      job.done(result);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      const { code, message } = error;
      if (!signal.aborted)
        stopWith(job.failure, sentence(message), code === "invalid" ? null : retry);
    } finally {
      clearTimeout(slow);
    }
  }

  function abort() {
    running.abort();
    cover(null);
  }

  return { run, abort };
}
