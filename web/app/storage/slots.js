import { Game, MOST_MOVES } from "../game/game.js";
import { readPuzzle } from "../game/puzzle.js";
import { isName, isTime, PastLimit } from "./json.js";
import { expectSaved } from "./store.js";

/** @import { Store } from "./store.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Preset, Variant } from "../game/variants.js" */

/**
 * @typedef {object} Save
 * @property {string} puzzle in line form
 * @property {import("../engine/api.js").Level | null} level
 * @property {import("../engine/api.js").Verdict} verdict
 * @property {number} elapsed milliseconds
 * @property {boolean} paused
 * @property {import("../game/game.js").Move[]} moves
 *
 * @typedef {object} Origin where a slot's game came from
 * @property {string | null} daily the day whose board it is
 * @property {boolean} headStart whether it began with the marks in a link
 *
 * @typedef {ReturnType<typeof openSlot>} Slot
 */

/** @type {(variant: Variant, preset: Preset) => string} */
export const presetKey = (variant, preset) => `game/${variant.id}/${preset.id}`;

/** @type {(variant: Variant, line: string) => string} */
export const linkKey = (variant, line) => `game/${variant.id}/link/${line}`;

/** @type {(game: Variant["id"], day: string) => string} */
export const dailyKey = (game, day) => `game/${game}/daily/${day}`;

/** @type {(key: string) => Origin} */
export const originOf = (key) => ({
  daily: /\/daily\/([\d-]+)$/.exec(key)?.[1] ?? null,
  headStart: /\/marks\d/.test(key),
});

/** @type {(board: Pick<Save, "puzzle" | "level" | "verdict">) => Save} */
export const freshSave = ({ puzzle, level, verdict }) => ({
  puzzle,
  level,
  verdict,
  elapsed: 0,
  paused: false,
  moves: [],
});

/**
 * The preset last played.
 * @param {Variant} variant
 * @param {Settings} settings
 */
export function currentPreset({ id, presets, customShapes, firstPreset }, settings) {
  /** @param {string} wanted */
  const named = (wanted) => [...presets, ...customShapes].find((preset) => preset.id === wanted);
  return named(settings.get(`${id}.preset`)) ?? named(firstPreset) ?? presets[0];
}

/**
 * What a slot holds, for those who only look.
 * @param {Store} store
 * @param {string} key
 */
export function peek(store, key) {
  const save = store.read(key, reviveSave);
  return save && { save, game: new Game(readPuzzle(save.puzzle), save.moves) };
}

/**
 * One game's place in the store. A tab may only write over what it has seen, so two tabs on
 * one slot follow each other instead of undoing each other's work.
 * @param {Store} store
 * @param {string} key
 */
export function openSlot(store, key) {
  let seen = store.stamp(key);

  const isStale = () => ![seen, null].includes(store.stamp(key));

  return {
    key,
    isStale,

    load() {
      const save = store.read(key, reviveSave);
      seen = store.stamp(key);
      return save;
    },

    /**
     * @param {Save} save
     * @returns {boolean} false if another tab got there first
     */
    save(save) {
      if (isStale()) return false;
      store.write(key, save);
      seen = store.stamp(key);
      return true;
    },
  };
}

/**
 * @param {any} data
 * @returns {Save}
 */
export function reviveSave({ puzzle, level, verdict, elapsed, paused, moves }) {
  const cellCount = readPuzzle(puzzle).regions.length;
  expectSaved(level === null || isName(level), "level");
  expectSaved(["unique", "none", "multiple", "unknown"].includes(verdict), "verdict");
  expectSaved(typeof paused === "boolean", "pause");
  expectSaved(isTime(elapsed), "time");
  expectSaved(Array.isArray(moves), "moves");
  if (moves.length > MOST_MOVES)
    throw new PastLimit(`has over ${MOST_MOVES.toLocaleString("en")} moves`);
  for (const [index, move] of moves.entries()) {
    expectSaved(isTime(move.at) && ["mark", "undo", "redo", "hint"].includes(move.kind), "move");
    if (move.kind === "hint") expectSaved(isName(move.about), "hint");
    if (move.kind === "mark") checkStep(move, index, cellCount);
  }
  return { puzzle, level, verdict, elapsed, paused, moves };
}

/**
 * @param {any} step
 * @param {number} index its place among the moves
 * @param {number} cellCount
 */
function checkStep({ by, changes, cells = [], to }, index, cellCount) {
  expectSaved(Array.isArray(changes) && Array.isArray(cells), "cells");
  for (const cell of cells) expectSaved(isIndex(cell, cellCount), "cell");
  for (const [cell, mark] of changes) {
    expectSaved(isIndex(cell, cellCount), "cell");
    expectSaved(["empty", "piece", "note"].includes(mark), "mark");
  }
  if (by === "rewind") expectSaved(isIndex(to, index), "rewind");
}

/** @type {(value: any, count: number) => boolean} */
const isIndex = (value, count) => Number.isInteger(value) && value >= 0 && value < count;
