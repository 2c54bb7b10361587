import { h } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

/** @type {(title: string, ...content: (Child | Child[])[]) => HTMLElement} */
export const section = (title, ...content) =>
  h("section", { "aria-label": title }, h("h2", {}, title), ...content);

/** @type {(...content: Child[]) => HTMLElement} */
export const aside = (...content) => h("p", { class: "record-note" }, content);

/**
 * @param {string[]} columns
 * @param {(Child | Child[])[][]} rows each begins with its heading
 */
export function table(columns, rows) {
  const heads = columns.map((name) => h("th", { scope: "col" }, name));
  const lines = rows.map(([heading, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading),
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "table",
    { class: "record-table" },
    h("thead", {}, h("tr", {}, heads)),
    h("tbody", {}, lines),
  );
}
