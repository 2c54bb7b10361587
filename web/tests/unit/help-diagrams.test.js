import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { QUEENS } from "../../app/views/help/diagrams/queens.js";
import { STAR_BATTLE } from "../../app/views/help/diagrams/star-battle.js";
import { readBoard } from "../../app/views/help/notation.js";

/** A diagram with the rules of the puzzle, written afresh so as to owe nothing to the page's. */
function puzzleOf({ board, stars = 1 }) {
  const { size, regions, signs } = readBoard(board);
  const cells = signs.map((_, cell) => cell);
  const row = (cell) => Math.floor(cell / size);
  const column = (cell) => cell % size;
  const unitsOf = (cell) => [
    `row ${row(cell) + 1}`,
    `column ${column(cell) + 1}`,
    `region ${String.fromCharCode(65 + regions[cell])}`,
  ];
  const units = new Map();
  for (const cell of cells) {
    for (const unit of unitsOf(cell)) units.set(unit, [...(units.get(unit) ?? []), cell]);
  }
  const gaps = (a, b) => [Math.abs(row(a) - row(b)), Math.abs(column(a) - column(b))];
  const held = (unit, placed) => units.get(unit).filter((cell) => placed.includes(cell)).length;
  const fits = (cell, placed) =>
    placed.every((other) => Math.max(...gaps(cell, other)) > 1) &&
    unitsOf(cell).every((unit) => held(unit, placed) < stars);

  /** Every legal way to give the named units their marks, starting from `placed`. */
  function* fillings(names, placed, after = -1) {
    if (names.length === 0) return yield placed;
    if (held(names[0], placed) === stars) return yield* fillings(names.slice(1), placed);
    for (const cell of units.get(names[0])) {
      if (cell > after && signs[cell] !== "-" && fits(cell, placed)) {
        yield* fillings(names, [...placed, cell], cell);
      }
    }
  }
  const marked = (wanted) => cells.filter((cell) => wanted.includes(signs[cell]));
  return { size, units, gaps, fits, fillings, marked };
}

function isConnected(cells, gaps) {
  const reached = new Set([cells[0]]);
  for (const from of reached) {
    for (const to of cells) if (gaps(from, to)[0] + gaps(from, to)[1] === 1) reached.add(to);
  }
  return reached.size === cells.length;
}

for (const [game, diagrams] of Object.entries({ Queens: QUEENS, "Star Battle": STAR_BATTLE })) {
  for (const [name, diagram] of Object.entries(diagrams)) {
    describe(`${game}: ${name}`, () => {
      const { size, units, gaps, fits, fillings, marked } = puzzleOf(diagram);
      const { outline = [] } = diagram;
      const placed = marked("Q");

      test("is a position in a real puzzle", () => {
        assert.equal(units.size, 3 * size);
        for (const [unit, cells] of units) assert.ok(isConnected(cells, gaps), unit);
        assert.ok(placed.every((cell, index) => fits(cell, placed.slice(0, index))));
        assert.ok(!fillings([...units.keys()], placed).next().done, "it has no solution");
      });

      test("shows only what follows from the outlined units", () => {
        const ways = [...fillings(outline, placed)];
        assert.ok(ways.length > 0);
        for (const way of ways) {
          for (const cell of marked("!")) assert.ok(way.includes(cell), `mark on ${cell}`);
          for (const cell of marked("x")) {
            assert.ok(!way.includes(cell) && !fits(cell, way), `cross on ${cell}`);
          }
        }
        for (const cell of marked("o")) assert.ok(!fits(cell, marked("Q?")), `dot on ${cell}`);
        for (const cell of marked("?")) {
          assert.ok(fits(cell, placed) && fillings(outline, [...placed, cell]).next().done);
        }
      });
    });
  }
}

test("the solved boards are full", () => {
  assert.equal(puzzleOf(QUEENS.solved).marked("Q").length, 5);
  assert.equal(puzzleOf(STAR_BATTLE.solved).marked("Q").length, 18);
});

test("the solved Queens board has rows 1 and 4 on one diagonal", () => {
  const { marked, gaps } = puzzleOf(QUEENS.solved);
  assert.deepEqual(gaps(marked("Q")[0], marked("Q")[3]), [3, 3]);
});

test("the dots round one queen are all that she rules out", () => {
  const { marked, fits } = puzzleOf(QUEENS.reach);
  assert.ok(marked(".").every((cell) => fits(cell, marked("Q"))));
});
