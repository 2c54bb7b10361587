import { GENERATED_SIZES, MAX_PRINTED_BOARDS } from "../../engine/limits.js";
import { CUSTOM_SHAPES, nearestShape } from "../../game/custom.js";
import { button, iconButton } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { selectField } from "../../ui/fields.js";
import { capitalised } from "../../ui/words.js";
import { textField } from "./text-field.js";

/** @import { Batch } from "./choices.js" */

/**
 * A row for each kind of board, in the book's order. It edits `mix` in place.
 * @param {Batch[]} mix
 * @param {boolean} hasStars whether a board may have more than one
 * @param {() => void} onChange
 */
export function mixField(mix, hasStars, onChange) {
  const shapes = CUSTOM_SHAPES.filter(({ stars }) => hasStars || stars === 1);
  const shapeOptions = shapes.map(({ id, label, stars }) => ({
    value: id,
    label: hasStars ? `${label} ${stars}★` : label,
  }));
  const rows = h("div", { class: "print-mix" });
  const add = button("Add a row", addRow, "link");

  /** The next size up is the likeliest to follow. */
  function addRow() {
    const last = mix[mix.length - 1];
    const { size, stars } = nearestShape(Math.min(last.size + 1, GENERATED_SIZES.max), last.stars);
    mix.push({ ...last, size, stars });
    show();
    rows.lastElementChild?.querySelector("input")?.focus();
    onChange();
  }

  /** @type {(batch: Batch, index: number) => HTMLElement} */
  function row(batch, index) {
    const limits = { type: "number", min: 1, max: MAX_PRINTED_BOARDS, inputmode: "numeric" };
    const count = textField("Count", String(batch.count), limits, (value) => {
      batch.count = Number(value);
      onChange();
    });
    const shape = selectField("Size", (id) => {
      const { size, stars } = shapes.find((candidate) => candidate.id === id) ?? batch;
      Object.assign(batch, { size, stars });
      offer();
      onChange();
    });
    const level = selectField("Level", (value) => {
      batch.level = /** @type {Batch["level"]} */ (value);
      onChange();
    });

    function offer() {
      const { id, levels, defaultLevel } = nearestShape(batch.size, batch.stars);
      if (!levels.includes(batch.level)) batch.level = defaultLevel;
      shape.offer(shapeOptions, id);
      level.offer(
        levels.map((value) => ({ value, label: capitalised(value) })),
        batch.level,
      );
    }
    offer();

    const remove = iconButton("close", `Remove row ${index + 1}`, () => {
      mix.splice(index, 1);
      show();
      add.focus();
      onChange();
    });
    remove.disabled = mix.length === 1;
    const group = { role: "group", "aria-label": `Row ${index + 1}` };
    return h("div", group, count, shape.element, level.element, remove);
  }

  const show = () => fill(rows, mix.map(row));
  show();
  return { rows, add };
}
