import { button } from "./buttons.js";
import { fill, h } from "./dom.js";

/** @typedef {ReturnType<typeof copyBox>} CopyBox */

/** @type {(address: string) => string} */
export const linkTo = (address) => `${location.origin}${location.pathname}${address}`;

/** What to add to the offer of a link that leads to this computer alone. */
export function localCaveat() {
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  return isLocal ? " A local link opens only for those who run Bezzel themselves." : "";
}

/**
 * Text that can be copied by a button, or by hand where the browser allows no button to.
 * @param {string} label
 * @param {string} action
 * @param {number} rows
 * @param {HTMLElement} [extra] another button for the row
 */
export function copyBox(label, action, rows, extra) {
  const field = h("textarea", { readonly: true, rows, "aria-label": label, spellcheck: "false" });
  const status = h("p", { class: "share-note", role: "status" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(field.value);
      fill(status, "Copied.");
    } catch {
      // Only secure pages have the clipboard API, and a player may have turned it off.
      field.focus();
      field.select();
      const copied = document.execCommand("copy");
      fill(
        status,
        copied ? "Copied." : "The text is selected: copy it with Ctrl+C or a long press.",
      );
    }
  }

  // Closing the system's sheet rejects too, and needs no answer.
  const send = () => navigator.share({ text: field.value }).catch(() => {});
  const copier = button(action, copy, "primary");
  const actions = h(
    "div",
    { class: "dialog-actions" },
    extra,
    "share" in navigator && button("Send…", send),
    copier,
  );

  return {
    element: h("div", { class: "share-box" }, field, actions, status),
    focus: () => copier.focus(),

    /** @param {string} text */
    show(text) {
      field.value = text;
      fill(status);
    },
  };
}
