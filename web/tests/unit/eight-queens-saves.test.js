import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createStore } from "../../app/storage/store.js";
import {
  allQueens,
  newGame,
  redo,
  restart,
  toggle,
  undo,
} from "../../app/game/eight-queens/game.js";
import { findLevel } from "../../app/game/eight-queens/levels.js";
import { loadBest, loadGame, loadLastLevel, saveGame } from "../../app/storage/eight-queens.js";

const FOUR = findLevel("four");

function storeHolding(entries = {}) {
  const texts = new Map(
    Object.entries(entries).map(([key, value]) => [key, JSON.stringify(value)]),
  );
  const storage = {
    getItem: (key) => texts.get(key) ?? null,
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
  };
  const notices = [];
  return {
    store: createStore(
      () => storage,
      (notice) => notices.push(notice),
    ),
    notices,
  };
}

test("saves of version 1 are still read", () => {
  const sample = readFileSync(new URL("samples/eight-queens-v1.json", import.meta.url), "utf8");
  const { store, notices } = storeHolding(JSON.parse(sample));
  const game = loadGame(store, loadLastLevel(store));
  assert.deepEqual([allQueens(game), game.moves, game.hints], [["a1", "b5"], 5, 1]);
  assert.deepEqual(allQueens(redo(game)), ["a1", "b5", "c8"]);
  assert.deepEqual(allQueens(undo(loadGame(store, findLevel("five")))), ["a5"]);
  assert.deepEqual(loadBest(store, FOUR), { stars: 2, moves: 6 });
  assert.deepEqual(notices, []);
});

test("a game comes back as it was saved", () => {
  const { store } = storeHolding();
  const played = undo(["a1", "a1", "a2", "b4"].reduce(toggle, newGame(FOUR)));
  for (const game of [played, restart(played)]) {
    saveGame(store, game);
    assert.deepEqual(loadGame(store, FOUR), game);
  }
});

test("only a win sets the best, and a worse one leaves it", () => {
  const { store } = storeHolding();
  const bestAfter = (squares) => {
    saveGame(store, squares.split(" ").reduce(toggle, newGame(FOUR)));
    return loadBest(store, FOUR);
  };
  assert.equal(bestAfter("a2 b4 c1"), null);
  assert.deepEqual(bestAfter("a2 b4 c1 d3"), { stars: 3, moves: 4 });
  assert.deepEqual(bestAfter("a1 a1 a2 b4 c1 d3"), { stars: 3, moves: 4 });
});

test("a damaged save gives a notice and a fresh game", () => {
  const sound = { done: ["a2"], undone: [], moves: 5, hints: 0, replaced: null };
  for (const damage of [
    { done: "a2" },
    { done: ["a2", "b3"] },
    { done: ["e1"] },
    { done: [7] },
    { undone: ["a3"] },
    { moves: 0 },
    { hints: -1 },
    { replaced: {} },
  ]) {
    const data = { ...sound, ...damage };
    const { store, notices } = storeHolding({
      "bezzel:eight-queens/game/four": { version: 1, data },
    });
    assert.deepEqual(loadGame(store, FOUR), newGame(FOUR));
    assert.equal(notices.length, 1, JSON.stringify(damage));
  }
});
