import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  allQueens,
  newGame,
  redo,
  restart,
  toggle,
  undo,
} from "../../app/game/eight-queens/game.js";
import { findLevel } from "../../app/game/eight-queens/levels.js";
import { readBest, readLastLevel } from "../../app/storage/eight-queens.js";
import { openSession } from "../../app/views/eight-queens/session.js";
import { device, loadGame, saveGame } from "./device.js";

const FOUR = findLevel("four");

test("saves of version 1 are still read", () => {
  const sample = readFileSync(new URL("samples/eight-queens-v1.json", import.meta.url), "utf8");
  const { store, notices } = device(JSON.parse(sample));
  const game = loadGame(store, readLastLevel(store));
  assert.deepEqual([allQueens(game), game.moves, game.hints], [["a1", "b5"], 5, 1]);
  assert.deepEqual(allQueens(redo(game)), ["a1", "b5", "c8"]);
  assert.deepEqual(allQueens(undo(loadGame(store, findLevel("five")))), ["a5"]);
  assert.deepEqual(readBest(store, FOUR), { stars: 2, moves: 6 });
  assert.deepEqual(notices, []);
});

test("a game comes back as it was saved", () => {
  const { store } = device();
  const played = undo(["a1", "a1", "a2", "b4"].reduce(toggle, newGame(FOUR)));
  for (const game of [played, restart(played)]) {
    saveGame(store, game);
    assert.deepEqual(loadGame(store, FOUR), game);
  }
});

test("only a win sets the best, and a worse one leaves it", () => {
  const { store } = device();
  const bestAfter = (squares) => {
    saveGame(store, squares.split(" ").reduce(toggle, newGame(FOUR)));
    return readBest(store, FOUR);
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
    const { store, notices } = device({
      "bezzel:eight-queens/game/four": { version: 1, data },
    });
    assert.deepEqual(loadGame(store, FOUR), newGame(FOUR));
    assert.equal(notices.length, 1, JSON.stringify(damage));
  }
});

/** Two tabs on one level. Neither hears of the other's writes until it is told. */
function twoTabs() {
  const { openTab, contents } = device();
  const overruled = [];
  const tabs = ["first", "second"].map((name) => {
    const store = openTab();
    const session = openSession(
      FOUR,
      { store },
      () => {},
      () => overruled.push(name),
    );
    return { ...session, store, queens: () => allQueens(session.view().game) };
  });
  return { tabs, overruled, contents };
}

for (const [name, act] of Object.entries({
  move: (tab) => tab.tap("d1"),
  hint: (tab) => tab.countHint(),
}))
  test(`a ${name} in a tab that is behind overwrites nothing, and the tab catches up`, () => {
    const {
      tabs: [first, second],
      overruled,
      contents,
    } = twoTabs();
    first.tap("a2");
    const stored = contents();
    act(second);
    assert.deepEqual([contents(), second.queens(), overruled], [stored, ["a2"], ["second"]]);
    second.tap("b4");
    first.store.changedElsewhere(null);
    assert.deepEqual([first.queens(), overruled], [["a2", "b4"], ["second"]]);
  });

test("a win that another tab has overruled sets no best", () => {
  const {
    tabs: [first, second],
  } = twoTabs();
  for (const square of ["a2", "b4", "c1"]) first.tap(square);
  second.store.changedElsewhere(null);
  second.play(restart);
  first.tap("d3");
  assert.deepEqual([readBest(first.store, FOUR), first.queens()], [null, []]);
});
