import { Session } from "../../game/session.js";
import { currentPreset, freshSave, openSlot, originOf, presetKey } from "../../storage/slots.js";
import { recordSolve } from "../../storage/solves.js";
import { reconcile } from "../../storage/tabs.js";
import { announce } from "../../ui/announcer.js";
import { ask } from "../../ui/dialog.js";
import { lazy } from "../../ui/lazy.js";
import { showOverruled } from "../../ui/notice.js";
import { createSearch } from "../../ui/search.js";
import { boardLabel } from "../../ui/words.js";
import { openPicker } from "./picker.js";
import { createSupply } from "./supply.js";
import { openTable } from "./table.js";

/** @import { Save, Slot } from "../../storage/slots.js" */
/** @import { Level, Preset } from "../../game/variants.js" */

/**
 * @typedef {object} Fixture a board that is not the player's to choose: a link's, or a day's
 * @property {string} key the slot that holds it once begun
 * @property {string} doing
 * @property {string} failure
 * @property {(options: import("../../engine/client.js").CallOptions) => Promise<{ slot: Slot, save: Save }>} work
 * @property {() => void} [choose] takes the picker's place
 * @property {import("./messages.js").Sequel} [sequel]
 */

const REPLACE = {
  title: "Start a new board?",
  text: "The board you are working on will be replaced.",
  yes: "New board",
  no: "Keep playing",
};

const sharing = lazy(() => import("./share.js"), "share");

/** @type {(preset: Preset, current: Level | null) => Level} the level that New deals */
const nextLevel = (preset, current) =>
  current && preset.levels.includes(current) ? current : preset.defaultLevel;

/**
 * Decides which game is on the screen: a saved one, a new one or a fixture.
 * @param {import("./screen.js").Screen} screen
 * @param {import("../../game/variants.js").Variant} variant
 * @param {import("../../ui/view.js").ViewContext} context
 * @param {Fixture | null} fixture
 */
export function createDealer(screen, variant, context, fixture) {
  const { store, settings } = context;
  /** @type {{ table: import("./table.js").Table, slot: Slot, preset: Preset | null, unwatch: () => void } | null} */
  let seat = null;
  let dealing = false;
  const listening = new AbortController();
  const supply = createSupply(variant, context);
  const search = createSearch(
    (card) => {
      dealing = card !== null;
      if (dealing) seat?.table.dismissHint();
      screen.cover("dealing", card);
      restClock();
    },
    () => seat !== null,
  );

  const isAway = () => dealing || document.hidden;

  function restClock() {
    seat?.table.session.setAway(isAway());
  }

  /** Takes up what another tab has done in this slot. */
  function follow() {
    const theirs = seat && reconcile(seat.slot, seat.table.session);
    if (!seat || !theirs) return;
    if (theirs.dropsMoves) showOverruled();
    sit(seat.slot, theirs.save, seat.preset);
  }

  /**
   * @param {Slot} slot
   * @param {Save} save
   * @param {Preset | null} preset null for a fixture
   */
  function sit(slot, save, preset) {
    if (seat?.slot.key !== slot.key) seat?.table.session.save();
    leave();
    const origin = originOf(slot.key);
    // A link may bring every piece with it, and then nobody here has solved anything.
    const record = () =>
      session.game.solved && !(origin.headStart && session.game.moves.length === 1)
        ? recordSolve(store, session, variant.id, origin)
        : null;
    /** @param {Save} changed */
    const keep = (changed) => (slot.save(changed) ? record() : queueMicrotask(follow));
    // A hidden tab that only follows must write nothing, or it would race the one in play.
    /** @type {Session} */
    const session = new Session(save, keep, { away: isAway() });
    const share = () =>
      sharing.use(({ openShare }) =>
        openShare({ session, variant, origin, solve: record() }, context),
      );
    const sequel = fixture?.sequel;
    const parts = { session, screen, variant, newBoard, slotKey: slot.key, share, sequel };
    const table = openTable(parts, context);
    seat = { table, slot, preset, unwatch: store.watch(slot.key, follow) };
    if (preset) supply.prepare(preset, nextLevel(preset, save.level));
    else supply.abandon();
  }

  function leave() {
    seat?.table.close();
    seat?.unwatch();
    seat = null;
  }

  /**
   * @param {Slot} slot
   * @param {Save} save
   * @param {Preset} preset
   */
  function sitAtPreset(slot, save, preset) {
    settings.set(`${variant.id}.preset`, preset.id);
    sit(slot, save, preset);
    // The address must name what a reload should show. Back still leads to the link.
    if (location.hash !== `#/${variant.id}`) history.pushState(null, "", `#/${variant.id}`);
  }

  /**
   * @param {Preset} preset
   * @param {Level} level
   */
  function deal(preset, level) {
    search.run({
      doing: "Making a board",
      failure: "No new board",
      work: (options) => supply.take(preset, level, options),
      done(board) {
        const slot = openSlot(store, presetKey(variant, preset));
        const save = freshSave({ ...board, verdict: "unique" });
        slot.save(save);
        sitAtPreset(slot, save, preset);
        announce(`New board: ${boardLabel(preset, level)}.`);
      },
    });
  }

  /** @param {Preset} preset */
  function resume(preset) {
    search.abort();
    if (seat?.preset === preset) return;
    const slot = openSlot(store, presetKey(variant, preset));
    const save = slot.load();
    if (save) sitAtPreset(slot, save, preset);
    else deal(preset, preset.defaultLevel);
  }

  /** @param {Fixture} wanted */
  function openFixture(wanted) {
    const known = openSlot(store, wanted.key);
    const saved = known.load();
    if (saved) sit(known, saved, null);
    else search.run({ ...wanted, done: ({ slot, save }) => sit(slot, save, null) });
  }

  function choose() {
    if (fixture?.choose) return fixture.choose();
    seat?.table.session.save();
    const preset = seat?.preset ?? currentPreset(variant, settings);
    openPicker({ variant, store, preset, onResume: resume, onDeal: deal });
  }

  async function newBoard() {
    if (!seat?.preset) return choose();
    const { preset } = seat;
    const { game, level } = seat.table.session;
    if (game.inProgress && !(await ask(REPLACE))) return;
    deal(preset, nextLevel(preset, level));
  }

  /** Mid-game this is one undoable step. After a win, or with no room for that step, it is a second attempt. */
  function restart() {
    if (!seat) return;
    const { game, level, verdict } = seat.table.session;
    if (!game.solved && !game.isFull) return seat.table.clear();
    const save = freshSave({ puzzle: game.puzzle.line, level, verdict });
    if (seat.slot.save(save)) sit(seat.slot, save, seat.preset);
  }

  function start() {
    const { signal } = listening;
    const catchUp = () => {
      follow();
      restClock();
    };
    document.addEventListener("visibilitychange", catchUp, { signal });
    addEventListener("pageshow", catchUp, { signal });
    addEventListener("pagehide", () => seat?.table.session.setAway(true), { signal });
    if (fixture) openFixture(fixture);
    else resume(currentPreset(variant, settings));
  }

  function close() {
    listening.abort();
    supply.abandon();
    search.abort();
    seat?.table.session.save();
    leave();
  }

  return {
    get table() {
      return seat?.table;
    },
    start,
    choose,
    newBoard,
    restart,
    close,
  };
}
