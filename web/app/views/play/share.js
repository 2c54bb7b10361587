import { dailyAddress, dayText, today } from "../../game/daily.js";
import { boardAddress } from "../../game/share.js";
import { dailySummary } from "../../storage/daily-summary.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { switchField } from "../../ui/fields.js";
import { clockTime, counted } from "../../ui/words.js";
import { boardLabel } from "./messages.js";

/** @import { Services } from "../../routes.js" */

/**
 * @typedef {object} Shared
 * @property {import("../../game/session.js").Session} session
 * @property {import("../../game/variants.js").Variant} variant
 * @property {import("../../storage/slots.js").Origin} origin
 * @property {import("../../storage/solves.js").Solve | null} solve the first win on this board
 */

/** @type {(address: string) => string} */
const linkTo = (address) => `${location.origin}${location.pathname}${address}`;

/**
 * Offers a link to the board, or the result once it is solved.
 * @param {Shared} shared
 * @param {Services} services
 */
export function openShare(shared, services) {
  const { game } = shared.session;
  if (game.solved) {
    const box = copyBox("Result", "Copy result", 6);
    box.show(resultToPaste(shared, services));
    return offer("Share your result", "No marks, so no spoilers.", null, box);
  }

  const box = copyBox("Link", "Copy link", 3);
  /** @param {boolean} withMarks */
  const showLink = (withMarks) =>
    box.show(
      linkTo(boardAddress(shared.variant.id, game.puzzle.line, withMarks ? game.marks : null)),
    );
  showLink(false);
  const choice = game.marks.some((mark) => mark !== "empty")
    ? switchField("Include my marks", "Your friend starts where you are", false, showLink)
    : null;
  offer("Share this board", "The link carries the whole board.", choice, box);
}

/**
 * @param {string} title
 * @param {string} lead
 * @param {HTMLElement | null} choice
 * @param {ReturnType<typeof copyBox>} box
 */
function offer(title, lead, choice, box) {
  const isLocal = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  const caveat = isLocal && " A local link opens only for those who run Bezzel themselves.";
  openDialog(title, h("p", { class: "share-note" }, lead, caveat), choice, box.element);
  box.focus();
}

/**
 * @param {Shared} shared
 * @param {Services} services
 */
function resultToPaste({ session, variant, origin, solve }, { store, settings }) {
  const { game, level, elapsed } = session;
  const { daily, headStart } = origin;
  const date = daily && dayText(daily, { day: "numeric", month: "short", year: "numeric" });
  const streak = daily === today() ? dailySummary(store).streak : 0;
  const facts = [
    settings.get("showClock") ? `Solved in ${clockTime(elapsed)}` : "Solved",
    game.hintsTaken > 0 ? counted(game.hintsTaken, "hint") : "no hints",
    headStart && "from shared marks",
    solve && solve.elapsed !== elapsed && "not the first attempt",
  ];
  const lines = [
    `Bezzel ${variant.title}${date ? `, ${date}` : ""}`,
    boardLabel(game.puzzle, level),
    facts.filter(Boolean).join(", "),
    streak > 1 && `${streak}-day streak`,
    linkTo(
      daily ? dailyAddress(variant.id, daily) : boardAddress(variant.id, game.puzzle.line, null),
    ),
  ];
  return lines.filter(Boolean).join("\n");
}

/**
 * Text that can be copied by a button, or by hand where the browser allows no button to.
 * @param {string} label
 * @param {string} action
 * @param {number} rows
 */
function copyBox(label, action, rows) {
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
