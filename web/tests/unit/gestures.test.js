import assert from "node:assert/strict";
import { test } from "node:test";
import { createStrokeReader } from "../../app/board/pointer.js";
import { clearAll } from "../../app/game/gestures.js";
import { boardInput } from "../../app/views/play/input.js";
import { SIX } from "../samples.js";
import { startPlaying } from "./playing.js";

const SIGNS = { empty: ".", note: "x", piece: "Q" };

/** Plays a script along the top row, and returns that row. Places are in cells 40 pixels wide. */
function play(script, order = ["note", "piece"]) {
  const { state, send } = startPlaying();
  const { game } = state.session;
  const input = boardInput({ variant: { tapOrder: order }, settings: new Map(), send });
  const reader = createStrokeReader(SIX.size, input);
  const press = (x, y = 0.5) => ({ at: { x, y }, cellWidth: 40 });
  const verbs = {
    down: (x) => reader.down(press(x)),
    move: (x, y) => reader.move(press(x, y)),
    up: reader.up,
    interrupt: reader.interrupt,
    pinch: reader.abandon,
    tap(cell) {
      verbs.down(cell + 0.5);
      verbs.up();
    },
    right: input.onSecondary,
    undo: () => send({ type: "undo" }),
    redo: () => send({ type: "redo" }),
    restart: () => game.play({ at: 0, kind: "mark", by: "restart", changes: clearAll(game.marks) }),
  };
  for (const step of script.split(", ")) {
    const [verb, ...numbers] = step.split(" ");
    verbs[verb](...numbers.map(Number));
  }
  return game.marks
    .slice(0, SIX.size)
    .map((cell) => SIGNS[cell])
    .join("");
}

const SCRIPTS = [
  ["taps cycle a cell", "tap 0, tap 1, tap 1, tap 2, tap 2, tap 2", "xQ...."],
  ["a right-click toggles a note", "right 0, right 1, right 1", "x....."],
  ["a flick marks every cell passed", "down 0.5, move 5.5, up", "xxxxxx"],
  ["a wobble across a border is one tap", "tap 0, down 0.95, move 1.1, up", "Q....."],
  ["a long wobble inside a cell is one tap", "tap 0, down 0.1, move 0.9, up", "Q....."],
  ["a drag begun on a note clears notes", "tap 1, tap 3, tap 5, down 1.5, move 4.5, up", ".....x"],
  ["a drag that turns back keeps its marks", "down 0.5, move 2.5, move 0.5, up", "xxx..."],
  ["a drag passes over pieces", "tap 2, tap 2, down 0.5, move 3.5, up", "xxQx.."],
  ["a drag begun on a piece paints", "tap 0, tap 0, down 0.5, move 2.5, up", "Qxx..."],
  ["a clearing drag spares pieces", "tap 0, tap 1, tap 1, tap 2, down 0.5, move 2.5, up", ".Q...."],
  ["nothing is marked off the board", "down 0.5, move 0.5 -1, move 4.5 -1, move 4.5, up", "x...x."],
  ["an interrupted press is no tap", "down 0.5, interrupt, up", "......"],
  ["a pinch takes back its first finger's drag", "down 0.5, move 2.5, pinch, up", "......"],
  ["a drag is one undo step", "tap 5, down 0.5, move 3.5, up, undo", ".....x"],
  ["redo brings a step back", "down 0.5, move 1.5, up, undo, undo, redo, redo", "xx...."],
  ["a new move ends redo", "tap 0, undo, tap 1, redo", ".x...."],
  ["a restart can be undone", "tap 0, tap 1, restart, restart, undo", "xx...."],
];

for (const [name, script, row] of SCRIPTS) test(name, () => assert.equal(play(script), row));

test("the tap order can be swapped", () => {
  assert.equal(play("tap 0, tap 2, tap 2, tap 4, tap 4, tap 4", ["piece", "note"]), "Q.x...");
});
