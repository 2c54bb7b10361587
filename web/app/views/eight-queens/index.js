import { h } from "../../ui/dom.js";
import { levelList } from "./level-list.js";
import { findLevel } from "./levels.js";
import { loadLastLevel, saveLastLevel } from "./saves.js";
import { createScreen } from "./screen.js";

/** @type {import("../../routes.js").View["mount"]} */
export function mount(container, context) {
  const { store, rest } = context;
  const level = rest ? findLevel(rest.toLowerCase()) : loadLastLevel(store);
  if (!level) {
    container.append(
      h(
        "section",
        { class: "dead-end no-such-level" },
        h("h1", {}, "No such level"),
        h("p", {}, `Eight Queens has no level called “${rest}”. It has these:`),
        levelList(store),
      ),
    );
    return () => {};
  }

  saveLastLevel(store, level);
  const screen = createScreen(level, context);
  container.append(screen.element);
  return screen.close;
}
