import { fill, h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * A row of radio buttons.
 * @template {string} Value
 * @param {string} legend
 * @param {{ value: Value, label: string, detail?: string }[]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoose
 */
export function choiceField(legend, options, chosen, onChoose) {
  const choices = options.map(({ value, label, detail }) =>
    h(
      "label",
      { class: "choice" },
      h("input", {
        type: "radio",
        name: legend,
        checked: value === chosen,
        onchange: () => onChoose(value),
      }),
      h("span", {}, label, detail && h("small", {}, ` ${detail}`)),
    ),
  );
  return h(
    "fieldset",
    {},
    h("legend", { class: "eyebrow" }, legend),
    h("div", { class: "choices" }, choices),
  );
}

/**
 * A drop-down list whose options can change while it keeps the focus.
 * @param {string} label
 * @param {(value: string) => void} onChoose
 */
export function selectField(label, onChoose) {
  const select = h("select");
  select.addEventListener("change", () => onChoose(select.value));
  return {
    element: h(
      "label",
      { class: "select" },
      h("span", { class: "eyebrow" }, label),
      select,
      icon("down"),
    ),

    /**
     * @param {{ value: string | number, label: string }[]} options
     * @param {string | number} chosen
     */
    offer(options, chosen) {
      fill(
        select,
        options.map(({ value, label }) => h("option", { value }, label)),
      );
      select.value = String(chosen);
    },
  };
}

/**
 * @param {string} label
 * @param {string} detail
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onChange
 */
export function switchField(label, detail, checked, onChange) {
  const input = h("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "switch" }, h("span", {}, label, h("small", {}, ` ${detail}`)), input);
}
