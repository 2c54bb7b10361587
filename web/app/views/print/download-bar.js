import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { sentence } from "../../ui/words.js";

/**
 * @typedef {(doing: string) => import("../../engine/client.js").CallOptions} Stage
 *   Names what a job is about to do, and gives the options for its calls.
 * @typedef {(stage: Stage) => Promise<string>} Job resolves to what to say when it is done
 */

/** Most jobs end sooner than this, and then nothing should flash by. */
const PATIENCE = 300;

/**
 * The bar with the Download button. It runs one job at a time, and shows its progress or failure.
 * @param {() => void} onDownload
 */
export function createPress(onDownload) {
  let running = new AbortController();
  let again = () => {};
  const status = h("p", { role: "status" });
  const progress = h("progress", { "aria-label": "Progress" });
  const cancel = button("Cancel", () => {
    running.abort();
    show("cancelled", "Cancelled.");
    resume.focus();
  });
  const resume = button("Resume", () => {
    again();
    download.focus();
  });
  const download = button("Download PDF", onDownload, "primary");
  const element = h("div", { class: "print-press" }, progress, status, cancel, resume, download);

  /** @type {(state: "busy" | "done" | "failed" | "cancelled", text: string) => void} */
  function show(state, text) {
    element.dataset.state = state;
    fill(status, text);
    if (state !== "busy" && document.activeElement === cancel) download.focus();
    progress.hidden = state !== "busy";
    cancel.hidden = state !== "busy";
    resume.hidden = state !== "cancelled";
  }

  /** @param {Job} job */
  async function run(job) {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    again = () => run(job);
    let text = "";
    let isSlow = false;
    const slow = setTimeout(() => {
      isSlow = true;
      if (!signal.aborted) show("busy", text);
    }, PATIENCE);

    try {
      const result = await job((doing) => {
        signal.throwIfAborted();
        text = `${doing}…`;
        progress.removeAttribute("value");
        if (isSlow) show("busy", text);
        return { signal, onProgress: (share) => (progress.value = share) };
      });
      if (!signal.aborted) show("done", result);
    } catch (error) {
      if (!signal.aborted) show("failed", sentence(/** @type {Error} */ (error).message));
    } finally {
      clearTimeout(slow);
    }
  }

  show("done", "");
  return { element, run, stop: () => running.abort() };
}
