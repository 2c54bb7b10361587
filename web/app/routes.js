/**
 * @typedef {object} Services
 * @property {import("./engine/client.js").Engine} engine
 * @property {import("./storage/store.js").Store} store
 * @property {import("./storage/settings.js").Settings} settings
 *
 * @typedef {Services & { name: string, rest: string }} ViewContext
 *   In `#/help/queens` the name is "help" and the rest is "queens".
 *
 * @typedef {object} View
 * @property {(container: HTMLElement, context: ViewContext) => () => void} mount
 *   Fills the container and returns what undoes its listeners, timers and requests.
 *
 * @typedef {object} Route
 * @property {string} name
 * @property {string} title
 * @property {boolean} [isGame]
 * @property {boolean} [inTopBar] listed after the games
 * @property {() => Promise<View>} load
 */

const play = () => import("./views/play/index.js");

/** @type {Route[]} */
export const ROUTES = [
  { name: "", title: "Bezzel", load: () => import("./views/home/index.js") },
  { name: "queens", title: "Queens", isGame: true, load: play },
  { name: "star-battle", title: "Star Battle", isGame: true, load: play },
  {
    name: "eight-queens",
    title: "Eight Queens",
    isGame: true,
    load: () => import("./views/eight-queens/index.js"),
  },
  {
    name: "daily",
    title: "Daily",
    inTopBar: true,
    load: () => import("./views/daily/index.js"),
  },
  {
    name: "learn",
    title: "Learn",
    inTopBar: true,
    load: () => import("./views/learn/index.js"),
  },
  {
    name: "records",
    title: "Records",
    inTopBar: true,
    load: () => import("./views/records/index.js"),
  },
  { name: "open", title: "Open", inTopBar: true, load: () => import("./views/open/index.js") },
  {
    name: "editor",
    title: "Editor",
    inTopBar: true,
    load: () => import("./views/editor/index.js"),
  },
  { name: "print", title: "Print", inTopBar: true, load: () => import("./views/print/index.js") },
  { name: "review", title: "Review", load: () => import("./views/review/index.js") },
  { name: "help", title: "Help", load: () => import("./views/help/index.js") },
];
