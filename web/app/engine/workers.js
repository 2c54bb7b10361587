/** @import { Reply, Request } from "./api.js" */
/** @import { Transport } from "./client.js" */

const MOST_IDLE = 2;
/** The small module, which is all that a first visit loads, has no searches for larger boards. */
const LARGEST_SMALL_BOARD = 11;

/**
 * Runs the engine as WebAssembly. Each request has a worker to itself, so a hint never waits
 * behind a search, and ending the worker cancels the search at once.
 * @param {string} url the worker's script
 * @returns {Transport}
 */
export function workerTransport(url) {
  const [small, full] = [createPool(url, "small"), createPool(url, "full")];
  small.warmUp();
  return (request, options) => {
    const { attempt } = needsFullModule(request) ? full : small;
    // A request changes nothing, so one whose worker crashed is safely asked again.
    return attempt(request, options).catch(() => attempt(request, options));
  };
}

/**
 * What is yet to be read may hold a board of any size, and only the full module has fonts.
 * @param {Request} request
 */
function needsFullModule(request) {
  if (["read", "read-picture", "print"].includes(request.op)) return true;
  return sizeOf(request) > LARGEST_SMALL_BOARD;
}

/** @param {Request} request */
function sizeOf(request) {
  if ("puzzle" in request) return Number.parseInt(request.puzzle, 10);
  return "size" in request ? request.size : 0;
}

/**
 * @param {string} url
 * @param {"small" | "full"} name the module that its workers run
 */
function createPool(url, name) {
  /** @type {Worker[]} */
  const idle = [];

  function hire() {
    const worker = new Worker(url, { type: "module", name });
    worker.addEventListener("error", () => dismiss(worker));
    return worker;
  }

  /** @param {Worker} worker */
  function dismiss(worker) {
    worker.terminate();
    if (idle.includes(worker)) idle.splice(idle.indexOf(worker), 1);
  }

  /** @type {Transport} */
  async function attempt(request, { signal, onProgress }) {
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

  return { attempt, warmUp: () => idle.push(hire()) };
}
