import assert from "node:assert/strict";
import { addDays } from "../../../app/game/daily.js";
import { findMistakes } from "../../../app/game/mistakes.js";
import { freshSave } from "../../../app/game/save.js";
import { Session } from "../../../app/game/session.js";
import { writeMarks } from "../../../app/game/share.js";
import { VARIANTS } from "../../../app/game/variants.js";
import { dailyKey, openGameSlot, presetKey } from "../../../app/storage/games.js";
import { recordSolve } from "../../../app/storage/solves.js";
import { linkedBoard } from "../../../app/views/play/links.js";
import { createSupply } from "../../../app/views/play/supply.js";
import { BOARDS, solutionOf } from "./engine.js";
import { MOVE_WEIGHTS, movesOn } from "./moves.js";
import { Shadow } from "./shadow.js";

const presetOf = ({ presets }, { size }) =>
  presets.find((preset) => preset.size === size && preset.stars === (size === 9 ? 2 : 1));

/** The ways to a board. Each gives its slot, and a way to deal when that is empty. */
const SOURCES = {
  preset(variant, board, services) {
    const preset = presetOf(variant, board) ?? variant.presets[0];
    const supply = createSupply(variant, services);
    async function deal() {
      const made = await supply.take(preset, preset.defaultLevel, {});
      supply.prepare(preset, preset.defaultLevel);
      return freshSave({ ...made, verdict: "unique" }, { from: "preset" });
    }
    return { key: presetKey(variant, preset), deal };
  },
  daily(variant, board, _, choice) {
    const day = addDays("2026-01-01", choice % 20);
    const dealt = { puzzle: board.line, level: "hard", verdict: "unique" };
    return { key: dailyKey(variant.id, day), deal: () => freshSave(dealt, { from: "daily", day }) };
  },
  link(variant, { line, size }, services, choice) {
    const marks = Array(size * size).fill("empty");
    const cell = choice % 4;
    marks[cell] = "note";
    const rest = cell > 0 ? `${line}/${writeMarks(marks)}` : line;
    const { key, work } = linkedBoard(variant, { ...services, rest });
    return { key, deal: async () => (await work({})).save, notes: cell > 0 ? [cell] : [] };
  },
};

/** Picks a game of Queens or Star Battle, and gives what opens it on any visit to the page. */
export function chooseRegions({ dice, shadows, count }) {
  const [variant, board] = [dice.pick(VARIANTS), dice.pick(BOARDS)];
  const [kind, choice] = [dice.pick(Object.keys(SOURCES)), dice.below(60)];
  count(`${variant.id} ${kind}`);

  return async function open(services) {
    const { store, engine } = services;
    const { key, deal, notes = [] } = SOURCES[kind](variant, board, services, choice);
    let session;

    async function sit() {
      const slot = openGameSlot(store, key);
      const saved = slot.load();
      assert.equal(saved !== null, shadows.has(key), `whether ${key} is stored`);
      session = new Session(saved ?? (await deal()), (save) => assert.ok(slot.save(save)));
      if (saved) return;
      session.save();
      const { line, regions } = session.game.puzzle;
      shadows.set(key, new Shadow(solutionOf(line), regions.length));
      shadows.get(key).mark(notes, "note");
    }

    function newBoard() {
      const { puzzle, moves, solved } = session.game;
      const { solution, wrong } = shadows.get(key);
      const standing = findMistakes(puzzle, moves, solution).filter((one) => one.mendedAt === null);
      assert.deepEqual(new Set(standing.map(({ cell }) => cell)), new Set(wrong));
      if (solved) recordSolve(store, session, variant.id);
      count(solved ? "win" : "new board");
      store.remove(key);
      shadows.delete(key);
      return sit();
    }

    await sit();
    return {
      act() {
        if (session.game.solved || dice.below(150) === 0) return newBoard();
        const name = dice.weighted(MOVE_WEIGHTS);
        count(name);
        return movesOn({ session, shadow: shadows.get(key), variant }, engine, dice)[name]();
      },
      verify() {
        const { position, solved } = session.game;
        const shadow = shadows.get(key);
        const { marks, lit, groups, beforeTrial } = shadow.now;
        const drawn = position.groups.map((group) => group.join("+"));
        assert.equal(
          [position.marks, position.highlights, drawn, position.trialSince !== null, solved].join(
            " ",
          ),
          [marks, lit, groups, beforeTrial !== null, shadow.solved].join(" "),
        );
      },
      state() {
        const { puzzle, position, moves, canUndo, canRedo, trial } = session.game;
        return { line: puzzle.line, position, moves, canUndo, canRedo, trial };
      },
      close() {},
    };
  };
}
