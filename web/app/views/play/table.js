import { createBoard } from "../../board/board.js";
import { markDrawing } from "../../board/marks.js";
import { MOST_MOVES, withChanges } from "../../game/game.js";
import { clearAll } from "../../game/gestures.js";
import { findClashes, withAutoMarks } from "../../game/rules.js";
import { announce } from "../../ui/announcer.js";
import { button, link } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { bindKeys, historyKeys, zoomKeys } from "../../ui/keys.js";
import { showNotice } from "../../ui/notice.js";
import { boardLabel } from "../../ui/words.js";
import { createAids } from "./aids.js";
import { createControls } from "./controls.js";
import { createHints } from "./hints.js";
import { clashText, resultText, rulesMessage, stepText, winMessage } from "./messages.js";
import { framePicture, gamePicture } from "./picture.js";
import { createWalkthrough } from "./walkthrough.js";

/** @import { Action } from "../../game/game.js" */
/** @typedef {ReturnType<typeof openTable>} Table */

const FULL = `A game holds ${MOST_MOVES.toLocaleString("en")} moves, and this one is full. Restart it, or start a new board.`;

/**
 * One game on the screen: input goes to the session, and the session is drawn.
 * @param {object} parts
 * @param {import("../../game/session.js").Session} parts.session
 * @param {import("./screen.js").Screen} parts.screen
 * @param {import("../../game/variants.js").Variant} parts.variant
 * @param {() => unknown} parts.newBoard
 * @param {string} [parts.slotKey] where the game is saved, for its review
 * @param {() => unknown} [parts.share]
 * @param {import("./messages.js").Sequel} [parts.sequel]
 * @param {import("../../ui/view.js").Services} services
 */
export function openTable(parts, { engine, settings }) {
  const { session, screen, variant, newBoard, slotKey, share, sequel } = parts;
  const { game } = session;
  const { puzzle } = game;
  const { id, piece, note } = variant;
  let closed = false;
  let walking = false;
  /** @type {unknown} tells when the panel must change, since redrawing it would move the focus */
  let panelTopic = null;

  const tapOrder = () =>
    settings.get(`${id}.swapTaps`) ? variant.tapOrder.toReversed() : variant.tapOrder;
  const controls = createControls({
    game,
    tapOrder,
    mark: (by, changes) => play({ kind: "mark", by, changes }),
    pen: () => aids.pen,
    onPreview: render,
  });
  const hints = createHints({
    session,
    variant,
    engine,
    visibleMarks,
    play,
    offer,
    onChange: render,
  });
  const aids = createAids({ session, screen, variant, hints, play, share, onChange: render });
  const walkthrough = createWalkthrough({ session, variant, engine, onChange: render });
  const label = `${variant.title}, ${boardLabel(puzzle, session.level)}`;
  const board = createBoard({ ...puzzle, piece, note, label, input: controls.input }, boardState());

  function visibleMarks() {
    const marks = withChanges(game.marks, controls.preview());
    return settings.get(`${id}.autoMarks`) ? withAutoMarks(puzzle, marks) : marks;
  }

  function boardState() {
    const { frame } = walkthrough;
    const live = { marks: visibleMarks(), evidence: hints.evidence, notation: controls.notation() };
    return {
      ...(frame ? framePicture(frame) : gamePicture(game, live)),
      patterns: id === "queens" || settings.get(`${id}.patterns`),
      tints: settings.get(`${id}.tints`),
    };
  }

  function render() {
    if (closed) return;
    if (walking !== (walkthrough.message !== null)) swapControls();
    board.update(boardState());
    screen.showControls(session);
    showTime();
    const result = game.solved && resultText(session, settings.get("showClock"));
    const message = hints.message ?? aids.message;
    const topic = walkthrough.message || result || message || `${tapOrder()} ${game.hasNotation}`;
    if (topic === panelTopic) return;
    panelTopic = topic;
    if (walkthrough.message) screen.panel.show(walkthrough.message);
    else if (result) screen.panel.show(winMessage(result, newBoard, afterWin(), sequel));
    else screen.panel.show(message ?? rules());
  }

  const rules = () => rulesMessage(session, variant, tapOrder(), board.zoom, aids.penButtons);
  const afterWin = () => [
    slotKey && link("Review", `#/review/${slotKey}`),
    share && button("Share", share, "link"),
    offer(),
  ];

  /** The walkthrough has tools and keys of its own. */
  function swapControls() {
    walking = !walking;
    screen.swapTools(walking ? walkthrough.tools : null);
    unbind();
    unbind = bindKeys({ ...commonKeys, ...(walking ? walkthrough.keys : playKeys) });
  }

  function offer() {
    return session.verdict === "unique" ? button("Walk me through it", walk, "link") : null;
  }

  function walk() {
    if (screen.isCovered) return;
    aids.pen?.putDown();
    hints.dismiss();
    walkthrough.open();
  }

  function showTime() {
    screen.showTime(settings.get("showClock") ? session.elapsed : null);
  }

  /**
   * @param {Action} action
   * @param {string} [verb] how to announce it
   * @returns {boolean} whether it did anything
   */
  function play(action, verb) {
    const before = game.marks;
    if (game.isFull) showNotice("moves", FULL);
    if (screen.isCovered || walking || !session.play(action)) return false;
    if (game.solved) aids.pen?.cancel();
    if (game.solved) hints.dismiss();
    else hints.marksChanged(before);
    render();

    const clashes = findClashes(puzzle, game.marks).filter(({ cells }) =>
      cells.some((cell) => before[cell] !== "piece"),
    );
    if (game.solved) announce(`Solved. ${resultText(session, settings.get("showClock"))}`);
    else if (clashes.length > 0) announce(clashText(clashes, variant));
    else if (verb) announce(stepText(verb, before, game.marks));
    return true;
  }

  function pause() {
    if (game.solved) return;
    aids.pen?.putDown();
    session.togglePause();
    announce(session.paused ? "Paused." : "Resumed.");
    showPause();
    hints.dismiss();
    walkthrough.close();
  }

  function showPause() {
    const card = [markDrawing(piece), h("h2", {}, "Paused"), button("Resume", pause, "primary")];
    screen.cover("pause", session.paused ? card : null);
  }

  function toggleAutoMarks() {
    const on = !settings.get(`${id}.autoMarks`);
    settings.set(`${id}.autoMarks`, on);
    announce(`${variant.autoMarksLabel} ${on ? "on" : "off"}.`);
  }

  function hint() {
    if (screen.isCovered) return;
    aids.pen?.putDown();
    hints.advance();
  }

  const undo = () => play({ kind: "undo" }, "Undone");
  const redo = () => play({ kind: "redo" }, "Redone");
  const clear = () =>
    play({ kind: "mark", by: "restart", changes: clearAll(game.marks) }, "Cleared");

  const commonKeys = { ...zoomKeys(board.zoom), p: pause };
  const playKeys = {
    ...controls.keys(board.cursor),
    ...historyKeys(undo, redo),
    h: hint,
    "shift+h": hints.back,
    escape: () => (aids.pen ? aids.pen.cancel() : hints.dismiss()),
    ...aids.keys,
    e: walk,
    o: toggleAutoMarks,
  };
  let unbind = bindKeys({ ...commonKeys, ...playKeys });
  const unsubscribe = settings.subscribe(render);
  const ticking = setInterval(showTime, 200);
  screen.showBoard(board, session, aids.more);
  showPause();
  render();
  hints.resume();

  function close() {
    walkthrough.close();
    closed = true;
    hints.close();
    clearInterval(ticking);
    unsubscribe();
    unbind();
  }

  return { session, undo, redo, clear, pause, hint, dismissHint: hints.dismiss, close };
}
