import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { keyName } from "./keys.js";

/**
 * @typedef {object} Command something in the More sheet, and on a key
 * @property {import("./icons.js").IconName} symbol
 * @property {string} label
 * @property {string} [about]
 * @property {string} [key]
 * @property {boolean} enabled
 * @property {() => unknown} run
 *
 * @typedef {{ title?: string, commands: Command[] }} Section
 */

/** @type {(name: string, sections: Section[]) => Command | undefined} */
export const commandOn = (name, sections) =>
  sections
    .flatMap(({ commands }) => commands)
    .find(({ key, enabled }) => enabled && key?.toLowerCase() === name);

/** @param {Section[]} sections */
export function openMenu(sections) {
  /** @param {Command} command */
  function choose({ run }) {
    dialog.close();
    run();
  }

  /** @param {Command} command */
  function row(command) {
    const { symbol, label, about, key, enabled } = command;
    const onclick = () => choose(command);
    return h(
      "button",
      { type: "button", class: "command", disabled: !enabled, onclick, "aria-keyshortcuts": key },
      icon(symbol),
      h("span", {}, label, about && h("small", {}, about)),
      key && h("kbd", { "aria-hidden": "true" }, key),
    );
  }

  const dialog = openDialog(
    "More",
    ...sections.map(({ title, commands }) =>
      h("div", { class: "commands" }, title && h("h3", {}, title), commands.map(row)),
    ),
  );
  dialog.addEventListener("keydown", (event) => {
    const command = commandOn(keyName(event), sections);
    if (!command) return;
    event.preventDefault();
    choose(command);
  });
}
