import { dailyAddress, dayText, today } from "../../game/daily.js";
import { boardAddress, namedMarks } from "../../game/share.js";
import { dailySummary } from "../../storage/daily-summary.js";
import { recordSolve } from "../../storage/solves.js";
import { button } from "../../ui/buttons.js";
import { copyBox, linkTo, localCaveat } from "../../ui/copy-box.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";
import { openExport } from "../../ui/export-dialog.js";
import { switchField } from "../../ui/fields.js";
import { boardLabel, clockTime, counted } from "../../ui/words.js";

/** @import { Services } from "../../ui/view.js" */

/** @import { Session } from "../../game/session.js" */
/** @import { Variant } from "../../game/variants.js" */

/**
 * Offers a link to the board, or the result once it is solved.
 * @type {(session: Session, variant: Variant, services: Services) => void}
 */
export function openShare(session, variant, services) {
  const { game } = session;
  const exportBoard = () => {
    const marks = namedMarks(game.solved ? [] : game.marks);
    openExport({ puzzle: game.puzzle.line, ...marks }, services.engine, variant.id);
  };
  if (game.solved) {
    const box = copyBox("Result", "Copy result", 6);
    box.show(resultToPaste(session, variant, services));
    return offer("Share your result", "No marks, so no spoilers.", null, box, exportBoard);
  }

  const box = copyBox("Link", "Copy link", 3);
  /** @param {boolean} withMarks */
  const showLink = (withMarks) =>
    box.show(linkTo(boardAddress(variant.id, game.puzzle.line, withMarks ? game.marks : null)));
  showLink(false);
  const choice = game.marks.some((mark) => mark !== "empty")
    ? switchField("Include my marks", "Your friend starts where you are", false, showLink)
    : null;
  offer("Share this board", "The link carries the whole board.", choice, box, exportBoard);
}

/**
 * @param {string} title
 * @param {string} lead
 * @param {HTMLElement | null} choice
 * @param {import("../../ui/copy-box.js").CopyBox} box
 * @param {() => void} onExport
 */
function offer(title, lead, choice, box, onExport) {
  const toExport = () => {
    dialog.close();
    onExport();
  };
  const dialog = openDialog(
    title,
    h("p", { class: "share-note" }, lead, localCaveat()),
    choice,
    box.element,
    button("Export for another program…", toExport, "link"),
  );
  box.focus();
}

/** @type {(session: Session, variant: Variant, services: Services) => string} */
function resultToPaste(session, variant, { store, settings }) {
  const { game, level, elapsed } = session;
  const { day: daily, headStart } = session.origin;
  const solve = recordSolve(store, session, variant.id);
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
