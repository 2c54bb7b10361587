import assert from "node:assert/strict";
import { test } from "node:test";
import { areAtPeace, attackersOf, squaresOf } from "../../app/game/eight-queens/chess.js";
import { EXPLORER_PAGES } from "../../app/ui/eight-queens/explore-links.js";
import { readAddress } from "../../app/views/eight-queens/explorer/address.js";
import { reachOf } from "../../app/views/eight-queens/explorer/reach.js";
import { membersOf, queensOf } from "../../app/views/eight-queens/explorer/solutions/symmetry.js";
import { createSearch, isEnd } from "../../app/views/eight-queens/explorer/watch/search.js";
import { stepWords } from "../../app/views/eight-queens/explorer/watch/telling.js";

/** The last step of every leg: each solution, and then the end. */
function stopsOf(size, strategy) {
  const search = createSearch(size, strategy);
  const stops = [];
  while (search.leg(stops.length + 1).length > 0) stops.push(search.leg(stops.length + 1).at(-1));
  return stops;
}

const solutionsOf = (size, strategy) =>
  stopsOf(size, strategy)
    .slice(0, -1)
    .map(({ queens }) => queens.toSorted());

test("top rank first reaches a solution on 8×8 after 113 placings and 105 take-backs", () => {
  const { queens, placings, takeBacks } = createSearch(8, "top").leg(1).at(-1);
  assert.deepEqual([placings, takeBacks], [113, 105]);
  assert.equal(queens.join(" "), "a8 e7 h6 f5 c4 g3 b2 d1");
});

for (const strategy of ["top", "fewest"])
  test(`the search "${strategy}" finds every solution once, and ends on an empty board`, () => {
    for (const [size, count] of [2, 10, 4, 40, 92].map((count, index) => [index + 4, count])) {
      const solutions = solutionsOf(size, strategy);
      assert.deepEqual([solutions.length, new Set(solutions.map(String)).size], [count, count]);
      assert.ok(solutions.every((queens) => queens.length === size && areAtPeace(queens, size)));
      const end = stopsOf(size, strategy).at(-1);
      assert.ok(isEnd(end) && end.placings === end.takeBacks);
    }
  });

test("fewest safe first always takes a rank that no other beats", () => {
  const steps = createSearch(8, "fewest").leg(1);
  for (const { move, queens } of steps.filter(({ move }) => move?.kind === "place")) {
    const before = queens.slice(0, -1);
    const safe = squaresOf(8).filter((square) => attackersOf(square, before).length === 0);
    const empty = [..."12345678"].filter((rank) => before.every((queen) => queen[1] !== rank));
    const counts = empty.map((rank) => safe.filter((square) => square[1] === rank).length);
    assert.equal(counts[empty.indexOf(move.square[1])], Math.min(...counts));
  }
});

test("each step is told with its reason", () => {
  const told = createSearch(4, "top")
    .leg(1)
    .map((step) => stepWords(step, "top"))
    .map(({ title, text }) => `${title}. ${text}`);
  assert.deepEqual(told.slice(1, 8), [
    "Place a4. It is the first safe square on rank 4.",
    "Place c3: a dead end. It is the first safe square on rank 3. Now rank 2 has none.",
    "Take back c3. She left rank 2 without a safe square.",
    "Place d3. It is the next safe square on rank 3.",
    "Place b2: a dead end. It is the only safe square on rank 2. Now rank 1 has none.",
    "Take back b2. She left rank 1 without a safe square.",
    "Take back d3. With her there, every safe square on rank 2 has been tried.",
  ]);
});

test("a queen's reach is the number of squares that she attacks", () => {
  for (let size = 4; size <= 12; size++) {
    const squares = squaresOf(size);
    for (const queen of squares) {
      const attacked = squares.filter((square) => attackersOf(square, [queen]).length > 0);
      assert.equal(reachOf(queen, size).total, attacked.length);
    }
  }
});

test("turns and mirrors sort the solutions into the published families", () => {
  for (const [size, members] of [
    [5, [2, 8]],
    [8, [4, ...Array(11).fill(8)]],
  ]) {
    const solutions = solutionsOf(size, "top");
    const families = new Map();
    for (const queens of solutions) {
      const family = membersOf(queens.map((square) => square[1] - 1));
      const names = family.map(({ ranks }) => queensOf(ranks).join()).sort();
      families.set(names[0], names);
    }
    assert.deepEqual([...families.values()].map(({ length }) => length).sort(), members);
    assert.deepEqual([...families.values()].flat().sort(), solutions.map(String).sort());
  }
});

test("an address is read, or its fault is named", () => {
  const read = (address) => {
    const [id, ...parts] = address.split("/");
    return readAddress(
      EXPLORER_PAGES.find((page) => page.id === id),
      parts,
    );
  };
  assert.deepEqual(read("watch"), { size: 8, detail: "" });
  assert.deepEqual(read("completions/12/a1,l11"), { size: 12, detail: "a1,l11" });
  for (const address of ["watch/3", "watch/13", "recipe/1001", "recipe/1e2"])
    assert.match(read(address).fault, /sizes from 4 to/, address);
  for (const detail of ["a1,b2", "a1,a1", "e1", "a1,", "a1/b3"])
    assert.match(read(`completions/4/${detail}`).fault, /is not a list of squares/, detail);
});
