import assert from "node:assert/strict";
import { test } from "node:test";
import { Session } from "../../app/game/session.js";
import { GAMES, openGameSlot, peek } from "../../app/storage/games.js";
import { reconcile } from "../../app/storage/tabs.js";
import { NINE, SIX } from "../samples.js";
import { device, RAW, saveWith } from "./device.js";

const KEY = "game/queens/6";

/** A tab in mid-game, which has not heard what another tab then wrote. */
function overtaken(ours, theirs) {
  const { store, openTab } = device();
  store.write(GAMES, KEY, ours);
  const slot = openGameSlot(store, KEY);
  const session = new Session(slot.load(), slot.save);
  openTab().write(GAMES, KEY, theirs);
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

test("a tab of an older release, which answers each write with its own, is not fought", () => {
  const { store, openTab } = device();
  store.write(GAMES, KEY, saveWith([0, 1]));
  const slot = openGameSlot(store, KEY);
  const session = new Session(slot.load(), slot.save);
  const answered = [1, 2, 3].map((elapsed) => {
    openTab().write(RAW, KEY, { ...saveWith([0]), elapsed });
    assert.equal(reconcile(slot, session), null);
    return peek(store, KEY).game.moves.length;
  });
  assert.deepEqual(answered, [2, 1, 1]);
  session.play(note);
  assert.equal(peek(store, KEY).game.moves.length, 3);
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
  store.write(RAW, "mine", "m".repeat(100));
  store.write(RAW, "shared", "m".repeat(100));
  assert.equal(notices.length, 1);
  other.write(RAW, "shared", 1);
  storage.removeItem("ballast");
  store.write(RAW, "next", 1);
  assert.deepEqual([other.read(RAW, "mine").length, other.read(RAW, "shared")], [100, 1]);

  store.write(RAW, "shared", 2);
  store.write(RAW, "next", "n".repeat(1000));
  assert.equal(notices.length, 2);
});
