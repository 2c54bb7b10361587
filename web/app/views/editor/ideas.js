import { cornerOf, regionLetter } from "../../game/geometry.js";
import { cellNamed } from "../../game/puzzle.js";
import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { levelName } from "./findings.js";

/** @import { Level, TweakList } from "../../engine/api.js" */
/** @import { Sketch } from "../../storage/drafts.js" */

/**
 * @typedef {object} Idea a one-cell change that leaves exactly one solution
 * @property {number} cell
 * @property {number} like the neighbour whose region it joins
 * @property {Level} level
 */

/** @type {Level[]} */
const LEVELS = ["easy", "medium", "hard", "expert", "master", "beyond"];

/**
 * The changes that leave locked regions alone. A cell has one for each level, so a tap is clear.
 * @param {Sketch} sketch
 * @param {TweakList["tweaks"]} tweaks
 * @returns {Idea[]}
 */
export function ideasFor({ size, regions, locked }, tweaks) {
  const allowed = tweaks
    .map(({ cell, like, level }) => ({
      cell: cellNamed(cell, size),
      like: cellNamed(like, size),
      level,
    }))
    .filter(({ cell, like }) => !locked.includes(regions[cell]) && !locked.includes(regions[like]));
  const distinct = new Map(allowed.map((idea) => [`${idea.level}/${idea.cell}`, idea]));
  return [...distinct.values()].sort((one, other) => one.cell - other.cell);
}

/** @type {(ideas: Idea[]) => Level[]} */
export const levelsAmong = (ideas) =>
  LEVELS.filter((level) => ideas.some((idea) => idea.level === level));

/** @type {(ideas: Idea[]) => import("../../board/evidence.js").Evidence} */
export const ideasPicture = (ideas) => ({
  cells: ideas.map(({ cell }) => cell),
  arrows: ideas.map(({ cell, like }) => ({ from: like, to: cell })),
});

/**
 * A button for each level within reach, and one for each change that gives the chosen level.
 * @param {Sketch} sketch
 * @param {Idea[]} ideas
 * @param {Level} chosen
 * @param {{ choose: (level: Level) => void, apply: (idea: Idea) => void }} on
 */
export function ideaButtons({ size, regions }, ideas, chosen, on) {
  const levels = levelsAmong(ideas).map((level) => {
    const choice = button(levelName(level), () => on.choose(level));
    choice.ariaPressed = String(level === chosen);
    return choice;
  });
  const changes = ideas
    .filter(({ level }) => level === chosen)
    .map((idea) => {
      const { x, y } = cornerOf(idea.cell, size);
      const label = `Row ${y + 1}, column ${x + 1} to ${regionLetter(regions[idea.like])}`;
      return button(label, () => on.apply(idea), "link");
    });
  return [
    h("span", { class: "ideas", role: "group", "aria-label": "Level to reach" }, "Make it", levels),
    h("span", { class: "ideas changes", role: "group", "aria-label": "Changes" }, changes),
  ];
}
