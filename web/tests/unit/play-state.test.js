import assert from "node:assert/strict";
import { test } from "node:test";
import { readPuzzle } from "../../app/game/puzzle.js";
import { NO_GAME, transition } from "../../app/views/play/state.js";
import { createDice, LONGER, SEED } from "../dice.js";
import { SIX } from "../samples.js";
import { newSession, startPlaying } from "./playing.js";

const CELLS = readPuzzle(SIX.line).regions.length;
const HINT = {
  about: "confined",
  remark: { name: "remark", groups: [[4, 5]] },
  changes: [
    [0, "note"],
    [1, "note"],
  ],
};
const STAGES = [{}, { refutations: [{ cell: 0 }, { cell: 1 }] }];
const WALK = { stages: [...STAGES, {}], place: 0 };
const ANSWERS = {
  hint: {
    mode: { name: "hint", hint: HINT, reading: { stages: STAGES, place: 0 } },
    effects: [{ kind: "hint", about: "confined" }],
  },
  check: { mode: { name: "remark", title: "No mistakes", text: "" } },
  walkthrough: { mode: { name: "walkthrough" }, walk: WALK },
};

const tap = (cell) => ({ type: "tap", cell, order: ["note", "piece"] });
const ask = (question) => ({ type: "ask", question });
const answer = (question) => ({ type: "answered", outcome: ANSWERS[question] });
const pen = (nib) => ({ type: "pen", nib });
const hint = ["next", answer("hint")];
const walk = [ask("walkthrough"), answer("walkthrough")];
const win = SIX.solution.map((cell) => ({ type: "toggle", cell, mark: "piece" }));
const cover = { type: "dealing", card: [] };
const uncover = { type: "dealing", card: null };

function after(...events) {
  const play = startPlaying();
  for (const event of events) play.send(typeof event === "string" ? { type: event } : event);
  return { ...play.state, ...play.state.session.game, ...play.state.session.game.position };
}

const MODES = [
  ["a hint stays while its marks are made by hand", [...hint, tap(0)], "hint"],
  ["a hint goes once they are all made", [...hint, tap(0), tap(1)], "marking"],
  ["a hint goes at any other mark", [...hint, tap(5)], "marking"],
  ["a pen takes a hint's place", [...hint, pen("group"), "dismiss"], "marking"],
  ["a hint takes a pen's place", [pen("highlight"), ...hint], "hint"],
  ["the pen in hand is put down", [pen("group"), pen("group")], "marking"],
  ["a pen outlasts an undo", [tap(0), pen("group"), "undo"], "pen"],
  ["a move drops a question, and its late answer", ["next", tap(0), answer("hint")], "marking"],
  ["a move ends a remark", [ask("check"), answer("check"), tap(0)], "marking"],
  ["a pause ends a walkthrough", [...walk, "pause", "pause"], "marking"],
  ["the wait for a board ends a hint", [...hint, cover, uncover], "marking"],
  ["a pause outlasts that wait", ["pause", cover, uncover], "paused"],
  ["a win ends a pen", [pen("group"), ...win], "solved"],
  ["a walkthrough leads back to a win", [...win, ...walk, "escape"], "solved"],
  ["a solved game has no hint, pen or pause", [...win, "next", pen("group"), "pause"], "solved"],
];

for (const [name, events, mode] of MODES)
  test(name, () => assert.equal(after(...events).mode.name, mode));

test("a hint's last stage makes its marks, as one move", () => {
  assert.deepEqual(after(...hint, "next", "next").marks.slice(0, 3), ["note", "note", "empty"]);
  assert.ok(after(...hint, "next", "next", "undo").marks.every((mark) => mark === "empty"));
});

test("a tap on a marked cell asks why and marks nothing, in a hint or a walkthrough", () => {
  const { mode, marks } = after(...hint, "next", tap(1));
  assert.deepEqual([mode.reading.cell, marks[1]], [1, "empty"]);
  assert.equal(after(...walk, "next", tap(1)).walk.cell, 1);
  assert.equal(after(...walk, "next", tap(1), "next").walk.cell, undefined);
});

test("a hint leaves its groups as notation only if asked to", () => {
  assert.deepEqual(after(...hint, "next", "next").groups, []);
  const { groups, marks } = after(...hint, "next", "next", "group");
  assert.deepEqual([groups, marks[0]], [[[4, 5]], "note"]);
});

test("chosen cells become a group however the pen is put down, except by Escape", () => {
  const groupsAfter = (event) => after(pen("group"), tap(0), tap(1), event).groups;
  for (const event of ["dismiss", "group", "pause", "next", pen("highlight"), ask("walkthrough")])
    assert.deepEqual(groupsAfter(event), [[0, 1]]);
  assert.deepEqual(groupsAfter("escape"), []);
});

test("a walkthrough stops at both ends, and opens where it was left unless that is the end", () => {
  const placeAfter = (...events) => after(...walk, ...events).walk.place;
  assert.equal(placeAfter("back"), 0);
  assert.equal(placeAfter({ type: "go", place: -1 }), 0);
  assert.equal(placeAfter({ type: "go", place: 9 }, "next"), 2);
  assert.equal(placeAfter("next", "escape", ask("walkthrough")), 1);
  assert.equal(placeAfter("next", "next", "escape", ask("walkthrough")), 0);
});

test("without a game, nothing happens", () => {
  for (const event of [tap(0), ask("check"), { type: "pause" }, { type: "escape" }, uncover])
    assert.deepEqual(transition(NO_GAME, event), { state: NO_GAME, effects: [] });
});

test(`random events from seed ${SEED} keep the mode true to the game`, () => {
  const dice = createDice();
  const cell = () => dice.below(CELLS);
  const plain = [
    "pause",
    "undo",
    "redo",
    "next",
    "next",
    "back",
    "group",
    "slow",
    "dismiss",
    "escape",
  ];
  const events = {
    tap: () => tap(cell()),
    deduce({ marks }) {
      const wanted = (at) => (SIX.solution.includes(at) ? "piece" : "note");
      const at = marks.findIndex((mark, at) => (mark === "piece") !== (wanted(at) === "piece"));
      return { type: "toggle", cell: Math.max(at, 0), mark: wanted(at) };
    },
    drag: () => ({ type: "drag", cells: [cell(), cell()] }),
    release: () => ({ type: "drag-end", completed: dice.below(4) > 0 }),
    plain: () => ({ type: dice.pick(plain) }),
    ask: () => ask(dice.pick(["check", "rewind", "walkthrough"])),
    answer: (_, { question }) => answer(question in ANSWERS ? question : "check"),
    pen: () => pen(dice.pick(["group", "highlight"])),
    go: () => ({ type: "go", place: dice.below(6) - 1 }),
    trial: () => ({
      type: "command",
      action: { kind: "mark", by: dice.pick(["trial", "keep"]), changes: [] },
    }),
    dealing: () => (dice.below(5) > 0 ? uncover : cover),
    opened: () => ({ type: "opened", session: newSession() }),
  };
  const weights = {
    tap: 20,
    deduce: 40,
    drag: 5,
    release: 5,
    plain: 60,
    ask: 10,
    answer: 30,
    pen: 10,
    go: 5,
    trial: 3,
    dealing: 15,
    opened: 2,
  };
  const play = startPlaying();
  const reached = new Set();

  for (let count = 0; count < 5000 * LONGER; count++) {
    const before = play.state;
    const event = events[dice.weighted(weights)](before.session.game, before.mode);
    const copy = JSON.stringify([before, before.session.game.moves.length]);
    const { effects } = transition(before, event);
    assert.equal(JSON.stringify([before, before.session.game.moves.length]), copy, "it is pure");
    play.send(event);

    const { mode, session, walk, dragged } = play.state;
    const isIn = (...names) => names.includes(mode.name);
    reached.add(mode.name);
    if (!isIn("dealing")) assert.equal(isIn("paused"), session.paused);
    if (session.game.solved) assert.ok(isIn("solved", "walkthrough", "dealing"));
    else assert.ok(!isIn("solved"));
    if (["paused", "dealing", "walkthrough", "solved"].includes(before.mode.name))
      assert.ok(effects.every(({ kind }) => kind === "pause" || kind === "hint"));
    if (isIn("paused", "dealing", "walkthrough")) assert.deepEqual(dragged, []);
    if (mode.question) assert.ok(isIn("asking", "walkthrough"));
    if (isIn("hint")) assert.ok(mode.reading.stages[mode.reading.place]);
    if (isIn("pen")) assert.equal(new Set(mode.chosen).size, mode.chosen.length);
    if (walk) assert.ok(walk.stages[walk.place]);
  }
  assert.equal(reached.size, 9, [...reached].join());
});
