import { h } from "../../ui/dom.js";
import { eightQueensHelp } from "./pages/eight-queens.js";
import { beyondPlaying, overview } from "./pages/overview.js";
import { queensHelp } from "./pages/queens.js";
import { starBattleHelp } from "./pages/star-battle.js";
import { section } from "./parts.js";

/**
 * @typedef {object} Page
 * @property {string} game Its route, or "" for the page about all three.
 * @property {string} name
 * @property {(context: import("../../ui/view.js").ViewContext) => HTMLElement[]} sections
 */

/** @type {Page[]} */
const PAGES = [
  { game: "", name: "Overview", sections: overview },
  { game: "queens", name: "Queens", sections: queensHelp },
  { game: "star-battle", name: "Star Battle", sections: starBattleHelp },
  { game: "eight-queens", name: "Eight Queens", sections: eightQueensHelp },
];

/** @type {import("../../ui/view.js").View["mount"]} */
export function mount(container, context) {
  const page = PAGES.find(({ game }) => game === context.rest.toLowerCase()) ?? PAGES[0];
  const sections = page.sections(context);
  const title = page.game ? `How to play ${page.name}` : "Three games, one family";
  if (page.game) document.title = `${title} · Bezzel`;

  container.append(
    h(
      "article",
      { class: "help" },
      tabs(page),
      h("h1", { class: "page-title" }, title),
      page.game && contents(sections),
      h(
        "div",
        { class: "help-text" },
        sections,
        page.game !== "eight-queens" && lessonLinks(),
        page.game ? playLink(page) : beyondPlaying(),
      ),
    ),
  );
}

/** @param {Page} current */
function tabs(current) {
  const links = PAGES.map((page) =>
    h("a", { href: `#/help/${page.game}`, "aria-current": page === current && "page" }, page.name),
  );
  return h("nav", { class: "help-tabs", "aria-label": "Help pages" }, links);
}

/**
 * Buttons, not links: the address's fragment belongs to the router.
 * @param {HTMLElement[]} sections
 */
function contents(sections) {
  const headings = sections.flatMap((section) => section.querySelector("h2") ?? []);
  const jumps = headings.map((heading) => {
    const jump = () => {
      heading.scrollIntoView();
      heading.focus({ preventScroll: true });
    };
    return h("button", { type: "button", onclick: jump }, heading.textContent);
  });
  return h("nav", { class: "help-contents", "aria-label": "On this page" }, jumps);
}

function lessonLinks() {
  const links = h(
    "p",
    {},
    h("a", { href: "#/learn/first-minute" }, "A first minute"),
    " teaches the rules on a tiny board, and there are ",
    h("a", { href: "#/learn" }, "lessons and drills"),
    " for every technique.",
  );
  return section("Learn by doing", links);
}

/** @param {Page} page */
function playLink({ game, name }) {
  return h("a", { class: "button primary", href: `#/${game}` }, `Play ${name}`);
}
