import { drawGround } from "../../board/ground.js";
import { markDrawing } from "../../board/marks.js";
import { paintPattern } from "../../board/patterns.js";
import { range, regionLetter } from "../../game/geometry.js";
import { NO_REGION } from "../../game/sketch.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/**
 * A swatch for each region, and an eraser.
 * @param {number} count
 * @param {(brush: number) => void} onChoose
 */
export function createPalette(count, onChoose) {
  const brushes = [...range(count), NO_REGION];
  const swatches = brushes.map((brush) =>
    h(
      "button",
      { type: "button", class: "swatch", role: "radio", onclick: () => onChoose(brush) },
      brush === NO_REGION ? icon("close") : faceOf(brush),
    ),
  );
  const element = h(
    "div",
    { class: "palette tinted", role: "radiogroup", "aria-label": "Paint with", onkeydown },
    swatches,
  );
  let chosen = 0;

  /** @param {number} by */
  const step = (by) => onChoose(brushes[(chosen + by + brushes.length) % brushes.length]);

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(by);
    swatches[chosen].focus();
  }

  /**
   * @param {number} brush
   * @param {number[]} regions the region of each cell
   * @param {number[]} locked
   */
  function show(brush, regions, locked) {
    const before = chosen;
    chosen = brushes.indexOf(brush);
    for (const [place, swatch] of swatches.entries()) {
      const region = brushes[place];
      const [isUnused, isLocked] = [!regions.includes(region), locked.includes(region)];
      const state = `${isUnused ? ", not used yet" : ""}${isLocked ? ", locked" : ""}`;
      swatch.title = region === NO_REGION ? "Eraser" : `Region ${regionLetter(region)}${state}`;
      swatch.ariaLabel = swatch.title;
      swatch.ariaChecked = String(place === chosen);
      swatch.tabIndex = place === chosen ? 0 : -1;
      swatch.classList.toggle("unused", isUnused && region !== NO_REGION);
      swatch.classList.toggle("locked", isLocked);
    }
    if (chosen !== before) swatches[chosen].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  return { element, show, step };
}

/** @param {number} region */
const faceOf = (region) => [
  drawGround(1, [{ cells: [0], parts: [[0]], pattern: paintPattern(region) }]),
  h("span", {}, regionLetter(region)),
  markDrawing("lock"),
];
