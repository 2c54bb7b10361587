import { peek, presetKey } from "../../storage/slots.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { choiceField } from "../../ui/fields.js";
import { capitalised, counted } from "../../ui/words.js";

/** @import { Level, Preset } from "../../game/variants.js" */

/**
 * Lets the player pick a size and level, and says so when that would replace a game.
 * @param {object} options
 * @param {import("../../game/variants.js").Variant} options.variant
 * @param {import("../../storage/store.js").Store} options.store
 * @param {Preset} options.preset chosen at first
 * @param {(preset: Preset) => void} options.onResume
 * @param {(preset: Preset, level: Level) => void} options.onDeal
 */
export function openPicker({ variant, store, preset: first, onResume, onDeal }) {
  const levels = h("div");
  const note = h("p", { class: "picker-note", "aria-live": "polite" });
  const actions = h("div", { class: "dialog-actions" });
  /** @param {Preset} preset */
  const savedFor = (preset) => peek(store, presetKey(variant, preset));

  /** @type {(label: string, action: () => void, look?: "plain") => HTMLElement} */
  const closing = (label, action, look) =>
    button(
      label,
      () => {
        dialog.close();
        action();
      },
      look ?? "primary",
    );

  /** @param {Preset} preset */
  function choosePreset(preset) {
    const savedLevel = savedFor(preset)?.save.level;
    const level = preset.levels.find((offered) => offered === savedLevel) ?? preset.defaultLevel;
    const options = preset.levels.map((value) => ({ value, label: capitalised(value) }));
    levels.hidden = options.length === 1;
    fill(
      levels,
      !levels.hidden &&
        choiceField("Level", options, level, (chosen) => chooseLevel(preset, chosen)),
    );
    chooseLevel(preset, level);
  }

  /**
   * @param {Preset} preset
   * @param {Level} level
   */
  function chooseLevel(preset, level) {
    const saved = savedFor(preset);
    const deal = () => onDeal(preset, level);
    const resume = () => onResume(preset);
    if (!saved?.game.inProgress) {
      const isWaiting = saved?.save.level === level && !saved.game.solved;
      fill(note, "Every board has one solution, and none needs a guess.");
      fill(actions, closing("Play", isWaiting ? resume : deal));
      return;
    }
    const sameLevel = saved.save.level === level;
    fill(
      note,
      `Your ${saved.save.level} ${preset.size}×${preset.size} board is unfinished. A new board replaces it.`,
    );
    fill(
      actions,
      closing("Resume", resume, sameLevel ? undefined : "plain"),
      closing("New board", deal, sameLevel ? "plain" : undefined),
    );
  }

  const presets = variant.presets.map((preset) => {
    const shape =
      preset.levels.length === 1
        ? `${preset.size}×${preset.size}, ${counted(preset.stars, variant.piece)}`
        : undefined;
    return {
      value: preset.id,
      label: preset.label,
      detail: savedFor(preset)?.game.inProgress ? "unfinished" : shape,
    };
  });
  choosePreset(first);
  const dialog = openDialog(
    "Choose a board",
    choiceField(variant.presetLegend, presets, first.id, (id) =>
      choosePreset(variant.presets.find((preset) => preset.id === id) ?? first),
    ),
    levels,
    note,
    actions,
  );
}
