import { commandOn } from "../../ui/menu.js";

/** @import { Command, Section } from "../../ui/menu.js" */

/**
 * The commands behind More, as they stand now.
 * @param {import("../../game/session.js").Session} session
 * @param {import("../../game/variants.js").Variant} variant
 * @param {Record<"check" | "rewind" | "begin" | "keep" | "drop" | "group" | "highlight" | "print" | "restart", () => unknown>
 *   & { share?: () => unknown }} on
 * @returns {Section[]}
 */
export function menuSections({ game, paused }, { piece }, on) {
  const playing = !paused && !game.solved;
  const marked = playing && !game.isBlank;
  const clearable = !paused && (!game.isBlank || game.hasNotation);
  /** @type {(symbol: Command["symbol"], label: string, run: Command["run"], rest: Partial<Command>) => Command} */
  const command = (symbol, label, run, rest) => ({ symbol, label, run, enabled: playing, ...rest });

  const trial = game.trial
    ? [
        command("trial", "Keep the trial", on.keep, { key: "K" }),
        command("close", "Drop the trial", on.drop, { key: "Shift+T" }),
      ]
    : [
        command("trial", "Start a trial", on.begin, {
          about: "Try an idea, then keep it or drop it.",
          key: "T",
        }),
      ];
  const unstuck = [
    command("check", "Check my marks", on.check, {
      about: "Rings any wrong ones. Counts as a hint.",
      key: "C",
      enabled: marked,
    }),
    command("rewind", "Rewind", on.rewind, {
      about: "To before the first mistake. Counts as a hint.",
      key: "R",
      enabled: marked,
    }),
    ...trial,
  ];
  const notation = [
    command("group", "Group cells", on.group, {
      about: `Note that they hold one ${piece}.`,
      key: "G",
    }),
    command("highlighter", "Highlighter", on.highlight, { key: "L" }),
  ];
  const board = [
    ...(on.share ? [command("share", "Share", on.share, { enabled: true })] : []),
    command("print", "Print", on.print, { enabled: true }),
    command("restart", "Restart", on.restart, { enabled: clearable }),
  ];
  if (game.solved) return [{ commands: board }];
  return [
    { title: "Getting unstuck", commands: unstuck },
    { title: "Notation for hard boards", commands: notation },
    { commands: board },
  ];
}

/**
 * @param {() => Section[]} sections
 * @returns {import("../../ui/keys.js").KeyBindings} each works when its command is on offer
 */
export function menuKeys(sections) {
  /** @param {string} name */
  const pressing = (name) => () => commandOn(name, sections())?.run();
  const names = ["c", "r", "t", "k", "shift+t", "g", "l"];
  return Object.fromEntries(names.map((name) => [name, pressing(name)]));
}
