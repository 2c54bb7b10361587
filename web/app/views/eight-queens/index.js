import { deadEnd, notLoaded, wayOn } from "../../ui/dead-end.js";
import { EXHIBITS } from "../../ui/eight-queens/exhibits.js";
import { levelList } from "../../ui/eight-queens/level-list.js";
import { findLevel } from "../../game/eight-queens/levels.js";
import { loadLastLevel, saveLastLevel } from "../../storage/eight-queens.js";
import { createScreen } from "./screen.js";

/** @type {import("../../ui/view.js").View["mount"]} */
export function mount(container, context) {
  const { store, rest } = context;
  const [first, ...further] = rest.toLowerCase().split("/");
  const exhibit = EXHIBITS.find(({ id }) => id === first);
  if (exhibit) return mountExplorer(container, context.engine, exhibit, further);

  const level = rest ? findLevel(rest.toLowerCase()) : loadLastLevel(store);
  if (!level) {
    const text = `Eight Queens has no level called “${rest}”. It has these:`;
    container.append(deadEnd("No such level", text, levelList(store)));
    return () => {};
  }

  saveLastLevel(store, level);
  const screen = createScreen(level, context);
  container.append(screen.element);
  return screen.close;
}

/**
 * The explorer's code and styles are fetched only now.
 * @param {HTMLElement} container
 * @param {import("../../engine/client.js").Engine} engine
 * @param {import("../../ui/eight-queens/exhibits.js").Exhibit} exhibit
 * @param {string[]} further The rest of the address.
 */
function mountExplorer(container, engine, exhibit, further) {
  const leaving = new AbortController();
  const { signal } = leaving;
  /** @param {HTMLElement} element */
  const show = (element) => signal.aborted || container.append(element);
  /** @type {(title: string, text: string) => HTMLElement} */
  const refuse = (title, text) => deadEnd(title, text, wayOn("#/eight-queens", "Back to game"));

  import("./explorer/index.js").then(
    ({ openExplorer }) =>
      signal.aborted || show(openExplorer(exhibit, further, { engine, signal }, refuse)),
    () => show(notLoaded()),
  );
  return () => leaving.abort();
}
