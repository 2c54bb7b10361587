/** The explorer's views, as the game and the help link to them. Their code is in `explorer/`. */

import { closeDialogs } from "../dialog.js";
import { h } from "../dom.js";
import { chessIcon } from "./icons.js";

/**
 * @typedef {object} Exhibit
 * @property {"watch" | "solutions" | "attacks" | "completions" | "recipe"} id
 * @property {string} name
 * @property {string} summary
 * @property {number} largest The largest board that it shows.
 */

/** @type {readonly Exhibit[]} */
export const EXHIBITS = [
  { id: "watch", name: "Backtracking", summary: "Watch the search, step by step", largest: 12 },
  { id: "solutions", name: "Solutions", summary: "All of them, family by family", largest: 12 },
  { id: "attacks", name: "Attacks", summary: "Where a queen takes up most room", largest: 12 },
  { id: "completions", name: "Completions", summary: "Which squares lead somewhere", largest: 12 },
  { id: "recipe", name: "The recipe", summary: "Any size, with no search at all", largest: 1000 },
];

/**
 * @param {Exhibit["id"]} id
 * @param {number} [size]
 * @param {string} [detail] What the view is showing, in its own terms.
 */
export const exhibitAddress = (id, size, detail) =>
  ["#/eight-queens", id, size, detail].filter(Boolean).join("/");

/**
 * A row in a list of ways into the explorer.
 * @param {Pick<Exhibit, "id" | "name" | "summary">} exhibit
 * @param {import("../dom.js").Attributes} attributes
 */
export function exhibitLink({ id, name, summary }, attributes) {
  return h(
    "a",
    { class: "command", onclick: closeDialogs, ...attributes },
    chessIcon(id),
    h("span", {}, name, h("small", {}, ` ${summary}`)),
  );
}

/**
 * @param {number} [size]
 * @param {Exhibit} [current]
 */
export function exhibitList(size, current) {
  const links = EXHIBITS.map((exhibit) =>
    exhibitLink(exhibit, {
      href: exhibitAddress(exhibit.id, size && Math.min(size, exhibit.largest)),
      "aria-current": exhibit === current && "page",
    }),
  );
  return h("div", { class: "commands exhibits" }, links);
}
