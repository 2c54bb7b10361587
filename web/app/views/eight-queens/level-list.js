import { closeDialogs } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { LEVELS, par } from "./levels.js";
import { loadBest } from "./saves.js";
import { starRow } from "./stars.js";

/** @import { Level } from "./levels.js" */

/** @param {Level} level */
export const levelAddress = (level) => `#/eight-queens/${level.id}`;

/**
 * Every level, with its best result.
 * @param {import("../../storage/store.js").Store} store
 * @param {Level} [current]
 */
export function levelList(store, current) {
  const items = LEVELS.map((level) => {
    const best = loadBest(store, level);
    const facts = [`${level.size}×${level.size}`, `par ${par(level)}`];
    if (best) facts.push(`best ${counted(best.moves, "move")}`);
    const link = h(
      "a",
      {
        href: levelAddress(level),
        "aria-current": level === current && "page",
        autofocus: level === current,
        // A link to the address already shown starts no navigation that would close the list.
        onclick: closeDialogs,
      },
      h("span", {}, level.name, h("small", {}, ` ${facts.join(" · ")}`)),
      starRow(best?.stars ?? 0),
    );
    return h("li", {}, link);
  });
  return h("ol", { class: "level-list" }, items);
}
