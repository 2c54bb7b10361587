import { range, regionLetter } from "../game/geometry.js";
import { isShape } from "../game/puzzle.js";
import { fingerprint } from "./solves.js";
import { expectSaved } from "./store.js";

/** @import { Store } from "./store.js" */

/**
 * @typedef {object} Sketch a board in the making
 * @property {number} size
 * @property {number} stars
 * @property {number[]} regions the region of each cell, or -1
 * @property {number[]} locked regions
 *
 * @typedef {object} Draft
 * @property {Sketch[]} steps what Undo and Redo walk through, oldest first
 * @property {number} at the step on show
 */

export const DRAFT_KEY = "editor/draft";
const SHELF = "editor/shelf/";

/** Every letter of line form. */
const LETTERS = range(52).map(regionLetter);

/** @param {Sketch} sketch */
export const packSketch = ({ size, stars, regions, locked }) => ({
  size,
  stars,
  cells: regions.map((region) => LETTERS[region] ?? ".").join(""),
  locked: locked.map(regionLetter).join(""),
});

/**
 * @param {any} data
 * @returns {Sketch}
 */
function reviveSketch({ size, stars, cells, locked }) {
  expectSaved(isShape(size, stars), "shape");
  const letters = LETTERS.slice(0, size);
  expectSaved(typeof cells === "string" && cells.length === size * size, "cells");
  expectSaved(new RegExp(`^[.${letters.join("")}]*$`).test(cells), "regions");
  const isRegion = (/** @type {string} */ letter) => letter !== "." && cells.includes(letter);
  expectSaved(typeof locked === "string" && [...locked].every(isRegion), "locks");
  /** @param {string} text */
  const numbers = (text) => [...text].map((letter) => letters.indexOf(letter));
  return { size, stars, regions: numbers(cells), locked: [...new Set(numbers(locked))] };
}

/** @type {(store: Store) => Draft | null} */
export const readDraft = (store) =>
  store.read(DRAFT_KEY, ({ steps, at }) => {
    expectSaved(Number.isInteger(at) && at >= 0 && at < steps.length, "step");
    return { steps: steps.map(reviveSketch), at };
  });

/** @type {(store: Store, draft: Draft) => void} */
export const writeDraft = (store, { steps, at }) =>
  store.write(DRAFT_KEY, { steps: steps.map(packSketch), at });

/** @type {(sketch: Sketch) => boolean} */
export const isBlank = ({ regions }) => regions.every((region) => region < 0);

/**
 * Where a replaced draft is kept. Named after its content, it is never there twice.
 * @param {Sketch} sketch
 */
export const shelfKey = (sketch) => SHELF + fingerprint(JSON.stringify(packSketch(sketch)));

/** @type {(store: Store, key: string) => Sketch | null} */
export const readShelved = (store, key) =>
  store.read(key, (data) => {
    const sketch = reviveSketch(data);
    expectSaved(shelfKey(sketch) === key, "name");
    return sketch;
  });

/** @type {(store: Store) => Sketch[]} */
export const readShelf = (store) =>
  store.keys(SHELF).flatMap((key) => readShelved(store, key) ?? []);
