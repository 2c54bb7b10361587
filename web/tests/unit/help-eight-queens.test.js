import assert from "node:assert/strict";
import { test } from "node:test";
import { EIGHT_QUEENS } from "../../app/views/help/diagrams/eight-queens.js";
import { readBoard } from "../../app/views/help/notation.js";

// A queen is [file, rank], both from 1. Nothing here uses the game's own rules.
const upTo = (size) => Array.from({ length: size }, (_, index) => index + 1);
const attack = ([a, b], [c, d]) => a === c || b === d || Math.abs(a - c) === Math.abs(b - d);
const isSafe = (square, queens) => !queens.some((queen) => attack(queen, square));
const isPeaceful = (queens) => queens.every((queen, at) => isSafe(queen, queens.slice(0, at)));
const name = ([file, rank]) => `${"abcdefghijklmnop"[file - 1]}${rank}`;
const names = (queens) => queens.map(name).sort().join(" ");
const safeOn = (rank, queens, size) =>
  upTo(size)
    .map((file) => [file, rank])
    .filter((square) => isSafe(square, queens));

function drawn(diagram, sign = "Q") {
  const { size, signs } = readBoard(diagram.board);
  const square = (cell) => [(cell % size) + 1, size - Math.floor(cell / size)];
  return signs.flatMap((found, cell) => (found === sign ? [square(cell)] : []));
}

/** Every position that backtracking from the top rank passes through, in order. */
function* backtrack(size, queens = []) {
  if (queens.length === size) return;
  for (const square of safeOn(size - queens.length, queens, size)) {
    yield [...queens, square];
    yield* backtrack(size, [...queens, square]);
  }
}

const solutions = (size) => [...backtrack(size)].filter((queens) => queens.length === size);
const mirror = (queens, size) => queens.map(([file, rank]) => [size + 1 - file, rank]);
const turn = (queens, size) => queens.map(([file, rank]) => [rank, size + 1 - file]);

function patterns(size) {
  const leastView = (queens) => {
    const views = [queens, mirror(queens, size)];
    while (views.length < 8) views.push(turn(views.at(-2), size));
    return views.map(names).sort()[0];
  };
  return new Set(solutions(size).map(leastView)).size;
}

function recipe(size) {
  const ranks = [0, 1].flatMap((parity) => upTo(size).filter((rank) => rank % 2 === parity));
  return ranks.map((rank, index) => [index + 1, rank]);
}

test("every diagram is a peaceful position, and its caption names only what is there", () => {
  for (const diagram of Object.values(EIGHT_QUEENS)) assert.ok(isPeaceful(drawn(diagram)));
  for (const id of ["reach", "stuck", "backtracked", "knights", "middle", "edge"]) {
    const mentioned = EIGHT_QUEENS[id].caption.match(/\b[a-h][1-8]\b/g).sort();
    assert.equal(mentioned.join(" "), names(drawn(EIGHT_QUEENS[id])), id);
  }
});

test("the three frames are the dead ends and the end of backtracking on 4×4", () => {
  const stops = [...backtrack(4)].filter(
    (queens) => queens.length === 4 || safeOn(4 - queens.length, queens, 4).length === 0,
  );
  const frames = [EIGHT_QUEENS.stuck, EIGHT_QUEENS.stuckAgain, EIGHT_QUEENS.backtracked];
  frames.forEach((frame, at) => {
    assert.deepEqual(drawn(frame), stops[at]);
    assert.deepEqual(frame.outline, at < 2 ? [`rank ${4 - stops[at].length}`] : undefined);
  });
});

test("backtracking on 8×8 places 113 queens and takes 105 back", () => {
  const placings = [...backtrack(8)].findIndex((queens) => queens.length === 8) + 1;
  assert.deepEqual([placings, placings - 8], [113, 105]);
});

test("a queen attacks 27 squares from the middle and 21 from anywhere on the edge", () => {
  const attacked = (queen) => 63 - upTo(8).flatMap((rank) => safeOn(rank, [queen], 8)).length;
  assert.equal(attacked(drawn(EIGHT_QUEENS.middle)[0]), 27);
  for (const rank of upTo(8)) assert.equal(attacked([1, rank]), 21);
});

test("no 8×8 solution has more than three queens on the middle sixteen squares", () => {
  const inMiddle = (queen) => queen.every((line) => line >= 3 && line <= 6);
  assert.equal(Math.max(...solutions(8).map((queens) => queens.filter(inMiddle).length)), 3);
});

test("the two 4×4 solutions are mirror images, and the 92 are 12 patterns", () => {
  const [first, second] = [EIGHT_QUEENS.backtracked, EIGHT_QUEENS.mirrored].map((d) => drawn(d));
  assert.deepEqual(solutions(4), [first, second]);
  assert.deepEqual(mirror(first, 4), second);
  assert.deepEqual([solutions(8).length, patterns(8)], [92, 12]);
});

test("evens then odds works when the remainder by 6 is 0, 1, 4 or 5", () => {
  for (let size = 4; size <= 40; size += 1) {
    assert.equal(isPeaceful(recipe(size)), [0, 1, 4, 5].includes(size % 6), `size ${size}`);
  }
  assert.equal(names(drawn(EIGHT_QUEENS.recipe)), names(recipe(7)));
  const [standing, [fifth]] = ["Q", "?"].map((sign) => drawn(EIGHT_QUEENS.recipeFails, sign));
  assert.equal(names([...standing, fifth]), names(recipe(8).slice(0, 5)));
  assert.equal(names([fifth, ...standing.filter((queen) => attack(queen, fifth))]), "b4 e1");
});

test("rank 3 is the tightest beside c5 and g4", () => {
  const given = drawn(EIGHT_QUEENS.tightest);
  assert.equal(names(given), "c5 g4");
  assert.equal(names(safeOn(3, given, 8)), "b3 d3");
  for (const rank of [1, 2, 6, 7, 8]) assert.ok(safeOn(rank, given, 8).length > 2);
});

test("6×6 has fewer solutions than 5×5, of one pattern and with no corner", () => {
  assert.deepEqual([solutions(5).length, solutions(6).length, patterns(6)], [10, 4, 1]);
  assert.doesNotMatch(solutions(6).map(names).join(" "), /[af][16]/);
});
