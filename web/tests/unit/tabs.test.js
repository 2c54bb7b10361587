import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "../../app/game/session.js";
import { openSlot, peek } from "../../app/storage/slots.js";
import { reconcile } from "../../app/storage/tabs.js";
import { NINE, SIX } from "../samples.js";
import { device, saveWith } from "./device.js";

const KEY = "game/queens/6";

/** A tab in mid-game, which has not heard what another tab then wrote. */
function overtaken(ours, theirs) {
  const { store, openTab } = device();
  store.write(KEY, ours);
  const slot = openSlot(store, KEY);
  const session = new Session(slot.load(), slot.save);
  openTab().write(KEY, theirs);
  return { session, settle: () => reconcile(slot, session), stored: () => peek(store, KEY).game };
}

const note = { kind: "mark", by: "tap", changes: [[35, "note"]] };

test("a move stands when another tab has written only its clock", () => {
  const { session, settle, stored } = overtaken(saveWith([0]), { ...saveWith([0]), elapsed: 9 });
  session.play(note);
  assert.equal(settle(), null);
  assert.equal(stored().marks[35], "note");
});

test("moves are put back when a tab that was behind writes over them", () => {
  const { settle, stored } = overtaken(saveWith([0, 1]), saveWith([0]));
  assert.equal(settle(), null);
  assert.equal(stored().moves.length, 2);
});

const won = saveWith(SIX.solution);
const TAKEN_UP = {
  "further moves": [saveWith([0]), saveWith([0, 1]), false],
  "other moves": [saveWith([0, 2]), saveWith([0, 1]), true],
  "other moves in place of a win": [won, saveWith([0]), true],
  "a new board over work": [saveWith([0]), saveWith([], NINE.line), true],
  "a new board after a win": [won, saveWith([], NINE.line), false],
  "a second attempt": [won, saveWith([]), false],
};

test("another tab's game is taken up, and any moves that it drops are reported", () => {
  for (const [name, [ours, save, dropsMoves]] of Object.entries(TAKEN_UP))
    assert.deepEqual(overtaken(ours, save).settle(), { save, dropsMoves }, name);
});

test("what a full storage refused is saved once there is room, and a relapse is reported", () => {
  const { store, storage, openTab, notices } = device({ ballast: "x".repeat(900) }, 1000);
  const other = openTab();
  store.write("mine", "m".repeat(100));
  store.write("shared", "m".repeat(100));
  assert.equal(notices.length, 1);
  other.write("shared", 1);
  storage.removeItem("ballast");
  store.write("next", 1);
  assert.deepEqual([other.read("mine", String).length, other.read("shared", Number)], [100, 1]);

  store.write("shared", 2);
  store.write("next", "n".repeat(1000));
  assert.equal(notices.length, 2);
});
