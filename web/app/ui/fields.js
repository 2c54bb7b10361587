import { h } from "./dom.js";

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
