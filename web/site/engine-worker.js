import start, { handle } from "./engine.js";

const PROGRESS_INTERVAL = 50;

const started = start({ module_or_path: new URL("engine_bg.wasm", import.meta.url) });
// The first request reports a failure to start.
started.catch(() => {});

addEventListener("message", async ({ data: request }) => {
  let reportedAt = performance.now();
  /** @param {number} progress */
  const report = (progress) => {
    if (performance.now() - reportedAt < PROGRESS_INTERVAL) return;
    reportedAt = performance.now();
    postMessage({ progress });
  };
  try {
    await started;
    postMessage(JSON.parse(handle(JSON.stringify(request), { report })));
  } catch {
    // After a trap the module's memory cannot be trusted, so the page replaces this worker.
    postMessage("crashed");
  }
});
