import { h } from "../../ui/dom.js";
import { table } from "../../ui/table.js";

/** @import { Child } from "../../ui/dom.js" */

/** @type {(title: string, ...content: (Child | Child[])[]) => HTMLElement} */
export const section = (title, ...content) =>
  h("section", { "aria-label": title }, h("h2", {}, title), ...content);

/** @type {(...content: Child[]) => HTMLElement} */
export const aside = (...content) => h("p", { class: "record-note" }, content);

/** @type {(columns: string[], rows: (Child | Child[])[][]) => HTMLElement} */
export const recordTable = (columns, rows) => table(columns, rows, { table: "record-table" });
