/** @import { Change, OwnMark, Step } from "./game.js" */

/**
 * @typedef {object} Position all that undo takes back; never changed once made
 * @property {readonly OwnMark[]} marks
 * @property {readonly number[]} madeAt for each cell, the index of the move that made its mark
 * @property {readonly number[][]} groups each noted as holding one piece
 * @property {readonly number[]} highlights
 * @property {number | null} trialSince the index of the move that began the open trial
 */

const UNANNOTATED = { groups: [], highlights: [], trialSince: null };

/** @type {(cellCount: number) => Position} */
export const blankPosition = (cellCount) => ({
  marks: Array(cellCount).fill("empty"),
  madeAt: Array(cellCount).fill(-1),
  ...UNANNOTATED,
});

/**
 * @param {readonly OwnMark[]} marks
 * @param {Change[]} changes
 */
export function withChanges(marks, changes) {
  const changed = [...marks];
  for (const [cell, mark] of changes) changed[cell] = mark;
  return changed;
}

/**
 * @param {Position} position
 * @param {Step} step
 * @param {readonly Position[]} past the position before each earlier move
 * @returns {Position | null} null if the step would do nothing
 */
export function positionAfter(position, step, past) {
  const marks = withChanges(position.marks, step.changes);
  const source = { ...position, ...effectOf(step, position, past) };
  const madeAt = marks.map((mark, cell) =>
    mark === source.marks[cell] ? source.madeAt[cell] : past.length,
  );
  const after = { ...source, marks, madeAt };
  const isSame =
    step.changes.every(([cell, mark]) => position.marks[cell] === mark) &&
    after.trialSince === position.trialSince &&
    sameCells(after.highlights, position.highlights) &&
    after.groups.length === position.groups.length &&
    after.groups.every((group, index) => sameCells(group, position.groups[index]));
  return isSame ? null : after;
}

/** @type {(one: readonly number[], other: readonly number[]) => boolean} */
const sameCells = (one, other) =>
  one === other || (one.length === other.length && one.every((cell, at) => cell === other[at]));

/**
 * What a step does besides its changes of marks.
 * @param {Step} step
 * @param {Position} position
 * @param {readonly Position[]} past
 * @returns {Partial<Position>}
 */
function effectOf(step, { marks, groups, highlights, trialSince }, past) {
  // Notation decides nothing, so a damaged piece of it is skipped and the game still opens.
  const named = new Set(Array.isArray(step.cells) ? step.cells : []);
  const cells = named.size > 0 ? [...marks.keys()].filter((cell) => named.has(cell)) : [];
  const otherGroups = () => groups.filter((group) => !sameCells(group, cells));

  switch (step.by) {
    case "restart":
      return UNANNOTATED;
    case "trial":
      return { trialSince: trialSince ?? past.length };
    case "keep":
      return { trialSince: null };
    case "drop":
      return trialSince === null ? {} : past[trialSince];
    case "rewind": {
      const then = Number.isInteger(step.to) ? past[Number(step.to)] : undefined;
      // A trial that has ended since is not opened again.
      return { ...then, trialSince: then?.trialSince === trialSince ? trialSince : null };
    }
    case "group":
      // With more groups than cells, the oldest makes way.
      return cells.length > 1 ? { groups: [...otherGroups(), cells].slice(-marks.length) } : {};
    case "ungroup":
      return { groups: otherGroups() };
    case "highlight":
      return { highlights: [...new Set([...highlights, ...cells])] };
    case "unhighlight":
      return { highlights: highlights.filter((cell) => !named.has(cell)) };
    default:
      return {};
  }
}

/**
 * The marked cells, oldest mark first.
 * @param {Position} position
 * @param {number} [since] leaves out the marks made before this move
 */
export function markedInOrder({ marks, madeAt }, since = 0) {
  return [...marks.keys()]
    .filter((cell) => marks[cell] !== "empty" && madeAt[cell] >= since)
    .sort((one, other) => madeAt[one] - madeAt[other]);
}

/**
 * @param {readonly OwnMark[]} from
 * @param {readonly OwnMark[]} to
 * @returns {Change[]}
 */
export function changesBetween(from, to) {
  return [...to.entries()].filter(([cell, mark]) => mark !== from[cell]);
}
