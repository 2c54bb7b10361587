import { cornerOf } from "../../game/geometry.js";
import { changesBetween } from "../../game/position.js";
import { announce } from "../../ui/announcer.js";
import { button } from "../../ui/buttons.js";
import { counted } from "../../ui/words.js";

/** @import { Action, Game } from "../../game/game.js" */
/** @import { Message } from "../../ui/play-layout.js" */

const INVITATION = "Make the mark you want to try, and follow it. Drop takes it all back.";

/**
 * Marks that are only tried, until they are kept or dropped together.
 * @param {object} table
 * @param {Game} table.game
 * @param {import("../../game/variants.js").Variant} table.variant
 * @param {(action: Action) => boolean} table.play
 * @param {(message: Message & { title: string, text: string }) => void} table.say
 */
export function createTrial({ game, variant, play, say }) {
  /** @type {Message | null} */
  let message = null;

  function begin() {
    if (play({ kind: "mark", by: "trial", changes: [] })) announce(`Trial. ${INVITATION}`);
  }

  function keep() {
    if (play({ kind: "mark", by: "keep", changes: [] })) announce("Trial kept.");
  }

  /** What was supposed is the one thing learnt, so it outlives the marks. */
  function drop() {
    const { trialSince } = game.position;
    if (trialSince === null) return;
    const [first] = game.trial ?? [];
    const text = first === undefined ? "It had no marks." : `You had supposed ${markAt(first)}.`;
    const changes = changesBetween(game.marks, game.past[trialSince].marks);
    if (play({ kind: "mark", by: "drop", changes })) say({ title: "Trial dropped", text });
  }

  /**
   * "a queen in row 2, column 3".
   * @param {number} cell
   */
  function markAt(cell) {
    const { x, y } = cornerOf(cell, game.puzzle.size);
    const mark = game.marks[cell] === "piece" ? variant.piece : variant.note;
    return `a ${mark} in row ${y + 1}, column ${x + 1}`;
  }

  /** @param {number[]} cells */
  function supposition([first, ...rest]) {
    if (first === undefined) return INVITATION;
    const since = rest.length > 0 ? `, and made ${counted(rest.length, "mark")} since` : "";
    return `You supposed ${markAt(first)}${since}.`;
  }

  return {
    begin,
    keep,
    drop,

    /** The same object for as long as it says the same. */
    get message() {
      const { trial } = game;
      if (!trial) return null;
      const text = supposition(trial);
      if (message?.text !== text) {
        const actions = [button("Drop", drop), button("Keep", keep)];
        message = { tone: "trial", title: "Trial", text, actions };
      }
      return message;
    },
  };
}
