import { createBoard } from "../../board/board.js";
import { markDrawing } from "../../board/marks.js";
import { withChanges } from "../../game/game.js";
import { clearAll } from "../../game/gestures.js";
import { findClashes, withAutoMarks } from "../../game/rules.js";
import { announce } from "../../ui/announcer.js";
import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { bindKeys, historyKeys } from "../../ui/keys.js";
import { createControls, zoomKeys } from "./controls.js";
import { createHints } from "./hints.js";
import {
  boardLabel,
  clashText,
  resultText,
  rulesMessage,
  stepText,
  winMessage,
} from "./messages.js";
import { createWalkthrough } from "./walkthrough.js";

/** @import { Action } from "../../game/game.js" */
/** @typedef {ReturnType<typeof openTable>} Table */

/**
 * One game on the screen: input goes to the session, and the session is drawn.
 * @param {object} parts
 * @param {import("../../game/session.js").Session} parts.session
 * @param {import("./screen.js").Screen} parts.screen
 * @param {import("../../game/variants.js").Variant} parts.variant
 * @param {() => unknown} parts.newBoard
 * @param {import("../../routes.js").Services} services
 */
export function openTable({ session, screen, variant, newBoard }, { engine, settings }) {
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
    onPreview: render,
  });
  const hints = createHints({
    session,
    variant,
    engine,
    visibleMarks,
    apply: (changes) => play({ kind: "mark", by: "hint", changes }, "Hint applied"),
    offer,
    onChange: render,
  });
  const walkthrough = createWalkthrough({ session, variant, engine, onChange: render });
  const label = `${variant.title}, ${boardLabel(puzzle, session.level)}`;
  const board = createBoard({ ...puzzle, piece, note, label, input: controls.input }, boardState());

  function visibleMarks() {
    const marks = withChanges(game.marks, controls.preview());
    return settings.get(`${id}.autoMarks`) ? withAutoMarks(puzzle, marks) : marks;
  }

  function boardState() {
    const { frame } = walkthrough;
    const evidence = frame?.evidence ?? hints.evidence;
    return {
      marks: frame ? [...frame.marks] : visibleMarks(),
      clashes: frame ? [] : findClashes(puzzle, game.marks).flatMap((clash) => clash.cells),
      evidence,
      numbered: evidence !== null,
      patterns: id === "queens" || settings.get(`${id}.patterns`),
      tints: settings.get(`${id}.tints`),
      solved: frame ? frame.solved === true : game.solved,
    };
  }

  function render() {
    if (closed) return;
    if (walking !== (walkthrough.message !== null)) swapControls();
    board.update(boardState());
    screen.showControls(session);
    showTime();
    const result = game.solved && resultText(session, settings.get("showClock"));
    const topic = walkthrough.message || result || hints.message || tapOrder()[0];
    if (topic === panelTopic) return;
    panelTopic = topic;
    if (walkthrough.message) screen.panel.show(walkthrough.message);
    else if (result) screen.panel.show(winMessage(result, newBoard, offer()));
    else screen.panel.show(hints.message ?? rulesMessage(session, variant, tapOrder(), board.zoom));
  }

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
    hints.dismiss();
    walkthrough.open();
  }

  function showTime() {
    screen.showTime(settings.get("showClock") ? session.elapsed : null);
  }

  /**
   * @param {Action} action
   * @param {string} [verb] how to announce it
   */
  function play(action, verb) {
    const before = game.marks;
    if (screen.isCovered || walking || !session.play(action)) return;
    if (game.solved) hints.dismiss();
    else hints.marksChanged(before);
    render();

    const clashes = findClashes(puzzle, game.marks).filter(({ cells }) =>
      cells.some((cell) => before[cell] !== "piece"),
    );
    if (game.solved) announce(`Solved. ${resultText(session, settings.get("showClock"))}`);
    else if (clashes.length > 0) announce(clashText(clashes, variant));
    else if (verb) announce(stepText(verb, before, game.marks));
  }

  function pause() {
    if (game.solved) return;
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

  const hint = () => screen.isCovered || hints.advance();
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
    escape: hints.dismiss,
    e: walk,
    o: toggleAutoMarks,
  };
  let unbind = bindKeys({ ...commonKeys, ...playKeys });
  const unsubscribe = settings.subscribe(render);
  const ticking = setInterval(showTime, 200);
  screen.showBoard(board, session);
  showPause();
  render();

  function close() {
    walkthrough.close();
    closed = true;
    hints.dismiss();
    clearInterval(ticking);
    unsubscribe();
    unbind();
  }

  return { session, undo, redo, clear, pause, hint, dismissHint: hints.dismiss, close };
}
