import assert from "node:assert/strict";
import { test } from "node:test";
import { capsule } from "../../app/board/capsule.js";
import { outlinedGroups } from "../../app/board/evidence.js";
import { readPuzzle } from "../../app/game/puzzle.js";
import { lookStage, reasonStages } from "../../app/ui/explain/stages.js";
import { walkthroughFrames } from "../../app/ui/explain/walkthrough.js";

const PUZZLE = readPuzzle("4x4/1/ABCCAACCAACCDDDD");
const row = (index) => ({ kind: "row", index });

const step = (fields) => ({
  name: "A technique",
  stars: [],
  empties: [],
  units: [],
  counter_units: [],
  cells: [],
  blocks: [],
  supposed: null,
  ...fields,
});

const CONTRADICTION = step({
  supposed: "r1c1",
  empties: ["r1c1"],
  units: [row(3)],
  chain: [step({ empties: ["r1c2"] }), step({ stars: ["r2c3"] })],
  dead_end: "Row 4 has no room.",
});
const REST = step({ stars: ["r1c2", "r2c4", "r3c1", "r4c3"] });

test("where to look gives no conclusion away", () => {
  const { evidence } = lookStage(step({ units: [row(0)], stars: ["r1c2"], cells: ["r1c2"] }), 4);
  assert.deepEqual(evidence, { units: [row(0)], counterUnits: [], spotlight: true });
});

test("a contradiction gathers ghosts link by link, and concludes only at its dead end", () => {
  const stages = reasonStages(CONTRADICTION, 4);
  const cells = (ghosts = []) => ghosts.map(({ cell }) => cell);
  assert.deepEqual(
    stages.map(({ kind, evidence: { supposed, ghosts, marked } }) => [
      kind,
      supposed,
      cells(ghosts),
      cells(marked),
    ]),
    [
      ["supposition", [0], [], []],
      ["link", [0], [], [1]],
      ["link", [0], [1], [6]],
      ["dead-end", [0], [1, 6], [0]],
    ],
  );
  assert.equal(stages.at(-1).text, "Row 4 has no room.");
});

test("a walkthrough keeps a contradiction's conclusion and none of its links", () => {
  const frames = walkthroughFrames({ steps: [CONTRADICTION, REST] }, PUZZLE);
  assert.ok(frames[3].marks.every((mark) => mark === "empty"));
  assert.deepEqual(frames[4].marks, ["note", ...Array(15).fill("empty")]);
  assert.ok(frames.at(-1).solved);
});

test("steps that stop short are not called a solution", () => {
  for (const [gave_up, reason] of [
    [false, /techniques/],
    [true, /too much work/],
  ]) {
    const ending = walkthroughFrames({ steps: [CONTRADICTION], gave_up }, PUZZLE).at(-1);
    assert.equal(ending.solved, false);
    assert.match(ending.text, reason);
  }
});

test("neighbouring lines share an outline, but regions and crossing lines do not", () => {
  const sizes = (...units) => outlinedGroups(units, PUZZLE).map((group) => group.length);
  assert.deepEqual(sizes(row(0), row(3), row(1)), [8, 4]);
  assert.deepEqual(sizes(row(0), { kind: "column", index: 0 }), [4, 4]);
  assert.deepEqual(sizes({ kind: "region", index: 0 }, { kind: "region", index: 1 }), [5, 1]);
});

test("every part of a 2×2 square has a capsule that bends round each of its cells", () => {
  for (let chosen = 1; chosen < 16; chosen++) {
    const block = [0, 1, 4, 5].filter((_, bit) => chosen & (1 << bit));
    const bends = [...capsule(block, 4).matchAll(/A\S+ \S+ 0 0 1 ([\d.]+) ([\d.]+)/g)];
    const reached = new Set(bends.map(([, x, y]) => Math.floor(y) * 4 + Math.floor(x)));
    assert.deepEqual(reached, new Set(block));
  }
});
