import { Session } from "../../game/session.js";
import { currentPreset, freshSave, linkKey, openSlot, presetKey } from "../../storage/slots.js";
import { announce } from "../../ui/announcer.js";
import { ask } from "../../ui/dialog.js";
import { boardLabel } from "./messages.js";
import { openPicker } from "./picker.js";
import { createSearch } from "./search.js";
import { createSupply } from "./supply.js";
import { openTable } from "./table.js";

/** @import { Save, Slot } from "../../storage/slots.js" */
/** @import { Level, Preset } from "../../game/variants.js" */

const REPLACE = {
  title: "Start a new board?",
  text: "The board you are working on will be replaced.",
  yes: "New board",
  no: "Keep playing",
};

/** @type {(preset: Preset, current: Level | null) => Level} the level that New deals */
const nextLevel = (preset, current) =>
  current && preset.levels.includes(current) ? current : preset.defaultLevel;

/**
 * Decides which game is on the screen: a saved one, a new one or a linked one.
 * @param {import("./screen.js").Screen} screen
 * @param {import("../../game/variants.js").Variant} variant
 * @param {import("../../routes.js").ViewContext} context
 */
export function createDealer(screen, variant, context) {
  const { engine, store, settings } = context;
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

  function restClock() {
    seat?.table.session.setAway(dealing || document.hidden);
  }

  /** Takes up what another tab has done in this slot. */
  function follow() {
    const save = seat?.slot.isStale() && seat.slot.load();
    if (seat && save) sit(seat.slot, save, seat.preset);
  }

  /**
   * @param {Slot} slot
   * @param {Save} save
   * @param {Preset | null} preset null for a linked puzzle
   */
  function sit(slot, save, preset) {
    if (seat?.slot.key !== slot.key) seat?.table.session.save();
    leave();
    const session = new Session(save, (changed) => slot.save(changed) || queueMicrotask(follow));
    const table = openTable({ session, screen, variant, newBoard }, context);
    seat = { table, slot, preset, unwatch: store.watch(slot.key, follow) };
    restClock();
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

  /** @param {string} text */
  function openLink(text) {
    const known = openSlot(store, linkKey(variant, text));
    const save = known.load();
    if (save) return sit(known, save, null);
    search.run({
      doing: "Checking this puzzle",
      failure: "This link did not open",
      work: (options) => engine.call({ op: "grade", puzzle: text }, options),
      done(report) {
        const slot = openSlot(store, linkKey(variant, report.puzzle));
        sit(slot, slot.load() ?? freshSave(report), null);
      },
    });
  }

  function choose() {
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

  /** Mid-game this is one undoable step. After a win it is a second attempt, timed from zero. */
  function restart() {
    if (!seat) return;
    const { game, level, verdict } = seat.table.session;
    if (!game.solved) return seat.table.clear();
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
    if (context.rest) openLink(context.rest);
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
