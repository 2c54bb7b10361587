import { button } from "../../../ui/buttons.js";
import { command } from "../../../ui/menu.js";

/** @import { Play, Presentation } from "./index.js" */

/**
 * "Walk me through it": shows the solution on the board, in place of the player's marks.
 * @type {(refusal: string | undefined, play: Play) => Partial<Presentation>}
 */
export function presentWalkthrough(refusal, play) {
  const { send } = play;
  const { frames = [], place = 0 } = play.state.walk ?? {};
  const frame = frames.at(place);
  const steps = frames.at(-1)?.step ?? 0;

  /** @type {(step: number) => () => void} */
  const toStep = (step) => () =>
    send({ type: "go", place: frames.findIndex((other) => other.step >= Math.min(step, steps)) });
  const [first, last] = [toStep(0), toStep(steps)];
  const [stepBack, skip] = [toStep((frame?.step ?? 0) - 1), toStep((frame?.step ?? 0) + 1)];
  const back = () => send({ type: "back" });
  const next = () => send({ type: "next" });
  const close = () => send({ type: "dismiss" });

  const [hasPast, hasFuture] = [place > 0, place < frames.length - 1];
  const tools = [
    command("first", "Start", "Home", first, hasPast),
    command("back", "Back", "←", back, hasPast),
    command("forward", "Next", "→", next, hasFuture),
    command("last", "End", "End", last, hasFuture),
    command("check", "Done", "Esc", close),
  ];
  const keys = {
    arrowright: next,
    d: next,
    h: next,
    space: next,
    arrowleft: back,
    a: back,
    "shift+h": back,
    arrowdown: skip,
    s: skip,
    arrowup: stepBack,
    w: stepBack,
    home: first,
    end: last,
    e: close,
    escape: close,
  };
  if (!frame) {
    const text = refusal ?? "Working out the solution…";
    return { tools, keys, message: { title: "Walkthrough", text } };
  }

  const { kind, title, text, step, marks, evidence, solved = false } = frame;
  const detail = kind === "ending" ? undefined : `Step ${step + 1} of ${steps}`;
  const actions = kind === "supposition" || kind === "link" ? [button("Skip", skip)] : [];
  return {
    tools,
    keys,
    message: { title, detail, text, actions },
    picture: {
      marks: [...marks],
      evidence,
      solved,
      numbered: true,
      clashes: [],
      trial: [],
      notation: null,
    },
  };
}
