import { freshSave } from "../../app/game/save.js";
import { Session } from "../../app/game/session.js";
import { advance, NO_GAME } from "../../app/views/play/state.js";
import { SIX } from "../samples.js";

export function newSession() {
  const save = freshSave(
    { puzzle: SIX.line, level: "medium", verdict: "unique" },
    { from: "preset" },
  );
  return new Session(save, () => {});
}

/** The play screen, with nothing drawn. */
export function startPlaying() {
  const play = {
    state: NO_GAME,
    send(event) {
      play.state = advance(play.state, event);
    },
  };
  play.send({ type: "opened", session: newSession() });
  return play;
}
