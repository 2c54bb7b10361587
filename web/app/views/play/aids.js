import { button } from "../../ui/buttons.js";
import { openMenu } from "../../ui/menu.js";
import { menuKeys, menuSections } from "./menu.js";
import { createTrial } from "./trial.js";

/** @import { Nib, Pen } from "./pen.js" */

/**
 * All that lies behind More: checks, trials, notation, sharing, printing and restart.
 * @param {object} table
 * @param {import("../../game/session.js").Session} table.session
 * @param {import("./screen.js").Screen} table.screen
 * @param {import("../../game/variants.js").Variant} table.variant
 * @param {ReturnType<typeof import("./hints.js").createHints>} table.hints
 * @param {(action: import("../../game/game.js").Action) => boolean} table.play
 * @param {(() => unknown) | undefined} table.share
 * @param {() => void} table.onChange
 */
export function createAids({ session, screen, variant, hints, play, share, onChange }) {
  const { game } = session;
  const trial = createTrial({ game, variant, play, say: hints.say });
  /** @type {Pen | null} loaded when first wanted */
  let pen = null;

  /** @type {(action: () => unknown) => () => void} for what needs the panel to itself */
  const alone = (action) => () => {
    if (screen.isCovered) return;
    pen?.putDown();
    hints.dismiss();
    action();
  };

  /** @type {(nib: Nib) => () => Promise<void>} */
  const taking = (nib) => async () => {
    const module = await import("./pen.js").catch(() => null);
    if (screen.isCovered) return;
    if (!module)
      return hints.say({ title: "No notation", text: "It did not load. Reload to try again." });
    pen ??= module.createPen({ game, variant, play, onChange });
    hints.dismiss();
    pen.toggle(nib);
    screen.refocus();
  };

  const commands = {
    check: alone(hints.check),
    rewind() {
      pen?.putDown();
      if (!screen.isCovered) hints.rewind();
    },
    begin: alone(trial.begin),
    keep: alone(trial.keep),
    drop: alone(trial.drop),
    restart: alone(screen.restart),
    group: taking("group"),
    highlight: taking("highlight"),
    share,
    print: () => location.assign(`#/print/${variant.id}/${game.puzzle.line}`),
  };
  const sections = () => menuSections(session, variant, commands);
  const more = () => screen.isDealing || openMenu(sections());

  return {
    more,
    keys: { ...menuKeys(sections), m: more },
    penButtons: [button("Group cells", commands.group), button("Highlighter", commands.highlight)],

    /** The pen, if it is in hand. */
    get pen() {
      return pen?.message ? pen : null;
    },

    get message() {
      return pen?.message ?? trial.message;
    },
  };
}
