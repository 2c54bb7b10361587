import { range } from "../board/geometry.js";

/** @import { OwnMark } from "./game.js" */

const VERSION = "1";

/** @type {OwnMark[]} by their digit in base 3 */
const MARKS = ["empty", "note", "piece"];

/** Marks that cannot be read. The message says why, and is fit to show. */
export class MarksError extends Error {}

/**
 * The last part of a link with marks: the version, then a digit in base 27 for every three cells.
 * It ends in a letter or digit, since chat programs leave closing punctuation out of a link.
 * @param {readonly OwnMark[]} marks
 */
export function writeMarks(marks) {
  const digits = range(Math.ceil(marks.length / 3)).map((group) =>
    range(3)
      .reduce((sum, place) => sum * 3 + MARKS.indexOf(marks[group * 3 + place] ?? "empty"), 0)
      .toString(27),
  );
  return `marks${VERSION}-${digits.join("")}`;
}

/**
 * @param {string} text
 * @param {number} cellCount
 * @returns {OwnMark[]}
 */
export function readMarks(text, cellCount) {
  const [, version, digits = ""] = /^marks(\d+)-(.*)$/.exec(text) ?? [];
  if (Number(version) > Number(VERSION))
    throw new MarksError("The marks in this link need a newer release of Bezzel.");
  if (version !== VERSION || digits.length !== Math.ceil(cellCount / 3) || /[^\da-q]/.test(digits))
    throw new MarksError("The marks in this link are cut short or damaged.");
  return [...digits]
    .flatMap((digit) => [...Number.parseInt(digit, 27).toString(3).padStart(3, "0")])
    .slice(0, cellCount)
    .map((digit) => MARKS[Number(digit)]);
}

/**
 * @param {string} game
 * @param {string} line
 * @param {readonly OwnMark[] | null} marks
 */
export const boardAddress = (game, line, marks) =>
  `#/${game}/${line}${marks ? `/${writeMarks(marks)}` : ""}`;
