/** @import { Reply } from "./api.js" */

const MOST_IDLE = 2;

/**
 * Runs the engine as WebAssembly. Each request has a worker to itself, so a hint never waits
 * behind a search, and ending the worker cancels the search at once.
 * @param {string} url the worker's script
 * @returns {import("./client.js").Transport}
 */
export function workerTransport(url) {
  /** @type {Worker[]} */
  const idle = [];

  function hire() {
    const worker = new Worker(url, { type: "module" });
    worker.addEventListener("error", () => dismiss(worker));
    return worker;
  }

  /** @param {Worker} worker */
  function dismiss(worker) {
    worker.terminate();
    if (idle.includes(worker)) idle.splice(idle.indexOf(worker), 1);
  }

  /** @type {import("./client.js").Transport} */
  function attempt(request, { signal, onProgress }) {
    signal?.throwIfAborted();
    const worker = idle.pop() ?? hire();
    // The worker searches only while this address lasts.
    const ticket = URL.createObjectURL(new Blob());
    const settled = new AbortController();
    const listening = { signal: settled.signal };
    /** @type {Promise<Reply>} */
    const reply = new Promise((resolve, reject) => {
      const fail = () => {
        dismiss(worker);
        reject(new Error("the worker stopped"));
      };
      /** @param {MessageEvent<Reply | "crashed">} event */
      const receive = ({ data }) => {
        if (data === "crashed") return fail();
        if ("progress" in data) return onProgress?.(data.progress);
        if (idle.length < MOST_IDLE) idle.push(worker);
        else dismiss(worker);
        resolve(data);
      };
      signal?.addEventListener("abort", fail, listening);
      worker.addEventListener("error", fail, listening);
      worker.addEventListener("message", receive, listening);
      worker.postMessage({ request, ticket });
    });
    return reply.finally(() => {
      settled.abort();
      URL.revokeObjectURL(ticket);
    });
  }

  idle.push(hire());
  // A request changes nothing, so one whose worker crashed is safely asked again.
  return (request, options) => attempt(request, options).catch(() => attempt(request, options));
}
