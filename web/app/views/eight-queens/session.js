import { EngineError, randomSeed } from "../../engine/client.js";
import { deal, isSolved, takeHint, toggle } from "../../game/eight-queens/game.js";
import { askForHint } from "./hint.js";
import { isDealt } from "../../game/eight-queens/levels.js";
import { changeText, deadEndRemark, refusal } from "./remarks.js";
import { gameKey, loadGame, saveGame } from "../../storage/eight-queens.js";

/** @import { Game } from "../../game/eight-queens/game.js" */
/** @import { Remark } from "./remarks.js" */
/** @typedef {ReturnType<typeof openSession>} Session */

/**
 * A level being played: the saved game, and what is being said about it. It has no DOM.
 * @param {import("../../game/eight-queens/levels.js").Level} level
 * @param {Pick<import("../../ui/view.js").Services, "engine" | "store">} services
 * @param {(news: string) => void} onChange `news` describes the move, if there was one.
 */
export function openSession(level, { engine, store }, onChange) {
  let game = loadGame(store, level);
  /** @type {Remark[]} The first is showing; the rest are a hint's later stages. */
  let remarks = [];
  let showsHint = false;
  /** @type {AbortController | null} */
  let asking = null;

  /** @type {(next: Remark[], options?: { news?: string, isHint?: boolean }) => void} */
  function say(next, { news = "", isHint = false } = {}) {
    asking?.abort();
    asking = null;
    remarks = next;
    showsHint = isHint;
    onChange(news);
  }

  /** @param {(game: Game) => Game} action */
  function play(action) {
    const before = game;
    game = action(before);
    if (game === before) return false;
    saveGame(store, game);
    say([], { news: changeText(before, game) });
    return true;
  }

  /** @param {string} square */
  function tap(square) {
    if (!isDealt(game.level)) return;
    if (!play((from) => toggle(from, square)) && !isSolved(game)) say([refusal(game, square)]);
  }

  /**
   * Runs one errand to the engine. Anything said meanwhile cancels it.
   * @param {string} failure The title over the engine's reason.
   * @param {(signal: AbortSignal) => Promise<unknown>} errand
   */
  async function ask(failure, errand) {
    asking?.abort();
    asking = new AbortController();
    const { signal } = asking;
    try {
      await errand(signal);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (!signal.aborted) say([{ title: failure, text: error.message, tone: "fault" }]);
    }
  }

  function countHint() {
    game = takeHint(game);
    saveGame(store, game);
  }

  /** Starts a hint, or shows its next stage, or makes the move that its last stage offers. */
  async function hint() {
    if (!isDealt(game.level) || isSolved(game) || asking) return;
    if (showsHint) {
      const [current, ...later] = remarks;
      return current.offer ? play(current.offer.play) : say(later, { isHint: later.length > 0 });
    }
    await ask("No hint", async (signal) => {
      const stages = await askForHint(engine, game, signal);
      countHint();
      say(stages, { isHint: true });
    });
  }

  /** Replaces a fresh level's board. */
  function dealAnother() {
    return ask("No new board", async (signal) => {
      const { given } = await engine.call(
        { op: "nqueens-level", size: level.size, seed: randomSeed() },
        { signal },
      );
      play((from) => deal(from, given));
    });
  }

  const stopWatching = store.watch(gameKey(level), () => {
    game = loadGame(store, level);
    say([]);
  });

  return {
    play,
    tap,
    hint,
    countHint,
    dealAnother,
    // With no board yet, there is nothing behind the message to go back to.
    dismiss: () => isDealt(game.level) && say([]),
    view: () => ({
      game,
      remark: remarks.at(0) ?? null,
      hasMore: remarks.length > 1,
      deadEnd: deadEndRemark(game),
    }),
    close() {
      asking?.abort();
      stopWatching();
    },
  };
}
