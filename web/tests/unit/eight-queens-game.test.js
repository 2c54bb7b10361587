import assert from "node:assert/strict";
import { test } from "node:test";
import { attackersOf, cellOf, deadEnd, squaresOf } from "../../app/game/eight-queens/chess.js";
import * as Game from "../../app/game/eight-queens/game.js";
import { findLevel, LEVELS, par } from "../../app/game/eight-queens/levels.js";

/** Plays a script of squares and the words undo, redo, restart and takeHint. */
function play(level, script) {
  const { undo, redo, restart, takeHint, toggle } = Game;
  const act = (game, word) => (({ undo, redo, restart, takeHint })[word] ?? toggle)(game, word);
  return script.split(" ").reduce(act, Game.newGame(findLevel(level)));
}

/** Wins found by trying every square of each file in turn, through the game's own moves. */
function wins(game, file = 0) {
  const { size, given } = game.level;
  if (file === size) return Game.isSolved(game) ? 1 : 0;
  const squares = squaresOf(size).filter((_, cell) => cell % size === file);
  if (squares.some((square) => given.includes(square))) return wins(game, file + 1);
  const accepted = squares.map((square) => Game.toggle(game, square)).filter((g) => g !== game);
  return accepted.reduce((sum, next) => sum + wins(next, file + 1), 0);
}

test("the seven levels have their known solution counts and pars", () => {
  assert.deepEqual(
    LEVELS.map((level) => wins(Game.newGame(level))),
    [2, 10, 4, 40, 92, 4, 1],
  );
  assert.deepEqual(LEVELS.map(par), [4, 5, 6, 7, 8, 7, 6]);
});

test("squares are read from the top left, with a1 at the bottom left", () => {
  assert.deepEqual(squaresOf(2), ["a2", "b2", "a1", "b1"]);
  assert.deepEqual(
    squaresOf(8).map((square) => cellOf(square, 8)),
    [...Array(64).keys()],
  );
});

test("an attacked square, a given queen and a solved board refuse a tap", () => {
  assert.deepEqual(attackersOf("e3", ["c5", "g4", "e8", "a3"]), ["c5", "e8", "a3"]);
  assert.deepEqual(play("four", "a1 d4 a3 c1"), play("four", "a1"));
  assert.deepEqual(play("corner", "a1"), Game.newGame(findLevel("corner")));
  assert.deepEqual(play("four", "a2 b4 c1 d3 d3"), play("four", "a2 b4 c1 d3"));
});

test("placing, lifting and redo are moves; undo neither adds nor refunds one", () => {
  for (const [script, moves, queens] of [
    ["a2", 1, "a2"],
    ["a2 a2", 2, ""],
    ["a2 b4 undo", 2, "a2"],
    ["a2 b4 undo redo redo", 3, "a2 b4"],
    ["a2 a2 undo", 2, "a2"],
    ["a2 b4 undo undo redo redo", 4, "a2 b4"],
    ["a2 b4 undo c1 redo", 3, "a2 c1"],
    ["a2 b4 a2 a2", 4, "b4 a2"],
    ["undo redo", 0, ""],
  ]) {
    const game = play("four", script);
    assert.deepEqual([game.moves, Game.placedQueens(game).join(" ")], [moves, queens], script);
  }
});

test("restart begins at zero, and can be undone until the next move", () => {
  const fresh = play("four", "a2 takeHint b4 restart");
  assert.deepEqual([fresh.moves, fresh.hints, Game.allQueens(fresh)], [0, 0, []]);
  assert.deepEqual(play("four", "a2 b4 restart restart undo"), play("four", "a2 b4"));
  assert.deepEqual(play("four", "a2 restart takeHint restart undo"), play("four", "a2"));
  assert.equal(Game.canUndo(play("four", "a2 restart b4 undo")), false);
});

test("three stars are par with no hint, two are up to twice par", () => {
  const stars = (detour) => Game.score(play("four", `${detour}a2 b4 c1 d3`)).stars;
  assert.equal(stars(""), 3);
  assert.equal(stars("takeHint "), 2);
  assert.equal(stars("a1 undo "), 2);
  assert.equal(stars("a1 a1 a1 a1 "), 2);
  assert.equal(stars("a1 a1 a1 a1 a1 undo "), 1);
  assert.equal(stars("a1 takeHint restart "), 3);
  assert.deepEqual(Game.score(play("two-given", "a8 b2 d3 e1 f7 h6")), { stars: 3, moves: 6 });
});

test("the better score has more stars, then fewer moves", () => {
  const ranked = [
    [3, 4],
    [2, 4],
    [2, 7],
    [1, 9],
  ].map(([stars, moves]) => ({ stars, moves }));
  for (const [index, better] of ranked.entries()) {
    for (const worse of ranked.slice(index + 1)) {
      assert.equal(Game.betterScore(better, worse), better);
      assert.equal(Game.betterScore(worse, better), better);
    }
  }
});

test("a dead end is a queenless rank or file with no safe square", () => {
  assert.deepEqual(deadEnd(["a4", "c3"], 4), { kind: "rank", index: 1 });
  assert.deepEqual(deadEnd(["b5", "d2", "e4"], 5), { kind: "file", index: 2 });
  assert.equal(deadEnd(["a4"], 4), undefined, "doomed, but no line is shut yet");
  assert.equal(deadEnd(["a2", "b4", "c1", "d3"], 4), undefined);
});
