import { h } from "../../../ui/dom.js";
import { readAddress } from "./address.js";
import { attacksScene } from "./attacks.js";
import { completionsScene } from "./completions.js";
import { createFrame } from "./frame.js";
import { recipeScene } from "./recipe/scene.js";
import { solutionsScene } from "./solutions/scene.js";
import { watchScene } from "./watch/scene.js";

const SCENES = {
  watch: watchScene,
  solutions: solutionsScene,
  attacks: attacksScene,
  completions: completionsScene,
  recipe: recipeScene,
};

/** @param {string} name */
const loadSheet = (name) =>
  new Promise((onload, onerror) => {
    const { href } = new URL(`../../../styles/explorer/${name}.css`, import.meta.url);
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });

// Importing this module waits for its styles, so that nothing is ever shown without them.
await Promise.all(["frame", "navigation", "heat", "recipe", "solutions", "watch"].map(loadSheet));

/**
 * @param {import("../../../ui/eight-queens/exhibits.js").Exhibit} exhibit
 * @param {string[]} further What follows the view's name in the address.
 * @param {import("./frame.js").Live} live
 * @param {(title: string, text: string) => HTMLElement} refuse
 */
export function openExplorer(exhibit, further, live, refuse) {
  const place = readAddress(exhibit, further);
  if ("fault" in place) return refuse("No such board", place.fault);
  document.title = `${exhibit.name} · ${document.title}`;
  return createFrame(exhibit, SCENES[exhibit.id], place, live);
}
