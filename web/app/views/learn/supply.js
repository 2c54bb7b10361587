import { EngineError, randomSeed } from "../../engine/client.js";
import { button } from "../../ui/buttons.js";
import { sentence } from "../../ui/words.js";
import { readPosition } from "./position.js";

/** A wait shorter than this many milliseconds goes unmentioned. */
const PATIENCE = 300;

/**
 * Positions made ahead. They outlive a screen, so a lesson leaves one ready for its drills.
 * @type {Map<string, import("../../engine/api.js").DrillReport>}
 */
const spares = new Map();

/**
 * A desk's dealings with the engine: one question at a time, with waits and failures shown.
 * @param {import("./desk.js").Desk} desk
 * @param {import("./course.js").Topic} topic
 * @param {import("./index.js").Visit} visit
 */
export function createSupply(desk, { id, variant }, { engine, signal: leaving }) {
  const key = `${variant.id}/${id}`;
  let asking = new AbortController();
  let isMakingSpare = false;

  /** @param {string} seed */
  const drillRequest = (seed) =>
    /** @type {const} */ ({ op: "drill", technique: id, seed, vocabulary: variant.id });

  /** Drops the question that is waiting for an answer, if there is one. */
  function cancel() {
    asking.abort();
    asking = new AbortController();
  }

  /**
   * @template Answer
   * @param {string} doing
   * @param {(signal: AbortSignal) => Promise<Answer>} question
   * @param {(answer: Answer) => void} onAnswer
   */
  async function ask(doing, question, onAnswer) {
    cancel();
    const signal = AbortSignal.any([leaving, asking.signal]);
    const waiting = () => signal.aborted || desk.say({ title: "One moment", text: doing });
    const slow = setTimeout(waiting, PATIENCE);
    try {
      const answer = await question(signal);
      if (!signal.aborted) onAnswer(answer);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (signal.aborted) return;
      const actions = [button("Try again", () => ask(doing, question, onAnswer), "primary")];
      desk.say({ title: "No answer", text: sentence(error.message), actions });
    } finally {
      clearTimeout(slow);
    }
  }

  async function makeSpare() {
    if (isMakingSpare || spares.has(key)) return;
    isMakingSpare = true;
    try {
      spares.set(key, await engine.callWhenIdle(drillRequest(randomSeed()), { signal: leaving }));
    } catch (error) {
      // Without a spare, the next position is made when it is asked for.
      if (!(error instanceof EngineError)) throw error;
    }
    isMakingSpare = false;
  }

  /**
   * @param {(position: import("./position.js").Position) => void} onDealt
   * @param {string} [seed] without one, the position is fresh
   */
  function deal(onDealt, seed) {
    /** @param {AbortSignal} signal */
    async function find(signal) {
      if (seed) return engine.call(drillRequest(seed), { signal });
      const spare = spares.get(key);
      spares.delete(key);
      return spare ?? engine.call(drillRequest(randomSeed()), { signal });
    }
    ask("Setting up a position…", find, (report) => {
      onDealt(readPosition(report));
      makeSpare();
    });
  }

  return { ask, cancel, deal };
}
