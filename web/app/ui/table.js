import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child | import("./dom.js").Child[]} Cell */

/**
 * @param {Cell[]} columns
 * @param {Cell[][]} rows each begins with its heading
 * @param {{ table?: string, head?: string }} classes
 */
export function table(columns, rows, classes) {
  const heads = columns.map((name) => h("th", { scope: "col", class: classes.head }, name));
  const lines = rows.map(([heading, ...rest]) => {
    const cells = rest.map((cell) => h("td", {}, cell));
    return h("tr", {}, h("th", { scope: "row" }, heading), cells);
  });
  const head = h("thead", {}, h("tr", {}, heads));
  return h("table", { class: classes.table }, head, h("tbody", {}, lines));
}
