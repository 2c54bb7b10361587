import { h } from "../../ui/dom.js";

/**
 * @param {string} label
 * @param {string} value
 * @param {import("../../ui/dom.js").Attributes} attributes `rows` makes it a box of several lines
 * @param {(value: string) => void} onInput
 */
export function textField(label, value, attributes, onInput) {
  const input = h("rows" in attributes ? "textarea" : "input", attributes);
  input.value = value;
  input.addEventListener("input", () => onInput(input.value));
  return h("label", { class: "text-field" }, h("span", { class: "eyebrow" }, label), input);
}
