import assert from "node:assert/strict";
import { test } from "node:test";
import { readPuzzle } from "../../app/game/puzzle.js";
import { findClashes, isSolved, withAutoMarks } from "../../app/game/rules.js";
import { NINE, SIX } from "../samples.js";

const six = readPuzzle(SIX.line);
const nine = readPuzzle(NINE.line);
const marksOf = ({ regions }, pieces, rest = "empty") =>
  regions.map((_, cell) => (pieces.includes(cell) ? "piece" : rest));
const broken = (puzzle, pieces) =>
  findClashes(puzzle, marksOf(puzzle, pieces)).map(({ rule }) => rule);

function picture(puzzle, marks) {
  const signs = marks.map((mark) => ({ empty: ".", auto: "o", note: "x", piece: "Q" })[mark]);
  return signs.join("").match(new RegExp(`.{${puzzle.size}}`, "g"));
}

test("each broken rule is named", () => {
  assert.deepEqual(broken(six, [0, 5]), ["row"]);
  assert.deepEqual(broken(six, [0, 30]), ["column"]);
  assert.deepEqual(broken(six, [5, 15]), ["region"]);
  assert.deepEqual(broken(six, [0, 7]), ["touching"]);
});

test("a long diagonal is no clash, and the edges do not wrap", () => {
  assert.deepEqual(broken(six, [0, 14]), []);
  assert.deepEqual(broken(six, [5, 6]), []);
});

test("a two-star row clashes at its third star", () => {
  assert.deepEqual(broken(nine, [0, 3]), []);
  assert.deepEqual(findClashes(nine, marksOf(nine, [0, 3, 6, 80])), [
    { rule: "row", cells: [0, 3, 6] },
  ]);
});

test("only pieces decide the win", () => {
  assert.ok(isSolved(six, marksOf(six, SIX.solution)));
  assert.ok(isSolved(nine, marksOf(nine, NINE.solution, "note")));
  assert.ok(!isSolved(six, marksOf(six, SIX.solution.slice(1))));
  assert.ok(!isSolved(six, marksOf(six, [...SIX.solution.slice(1), 1])));
});

test("auto marks cover a queen's row, column, region and ring, but not the player's notes", () => {
  const marks = marksOf(six, [25]).with(1, "note");
  assert.deepEqual(picture(six, withAutoMarks(six, marks)), [
    ".x....",
    ".o....",
    "ooo...",
    "ooo...",
    "oQoooo",
    "ooo...",
  ]);
});

test("with two stars, auto marks wait until a unit holds both", () => {
  const topRows = (pieces) => picture(nine, withAutoMarks(nine, marksOf(nine, pieces))).slice(0, 3);
  assert.deepEqual(topRows([5]), ["....oQo..", "....ooo..", "........."]);
  assert.deepEqual(topRows([5, 7]), ["oooooQoQo", "....ooooo", "........."]);
});
