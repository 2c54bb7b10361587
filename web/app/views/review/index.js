import { EngineError } from "../../engine/client.js";
import { VARIANTS } from "../../game/variants.js";
import { peek } from "../../storage/slots.js";
import { deadEnd } from "../../ui/dead-end.js";
import { sentence } from "../../ui/words.js";
import { comment } from "./commentary.js";
import { createScreen } from "./screen.js";
import { readStory } from "./story.js";

/**
 * Reviews the solved game in the slot that the address names.
 * @type {import("../../ui/view.js").View["mount"]}
 */
export function mount(container, { rest: slotKey, store, settings, engine }) {
  const variant = VARIANTS.find(({ id }) => slotKey.startsWith(`game/${id}/`));
  const saved = variant && peek(store, slotKey);
  if (!variant || !saved?.game.solved) {
    container.append(nothingToReview());
    return () => {};
  }

  const { puzzle, moves } = saved.game;
  const story = readStory(puzzle, moves, saved.save.verdict === "unique");
  const look = {
    patterns: variant.id === "queens" || settings.get(`${variant.id}.patterns`),
    tints: settings.get(`${variant.id}.tints`),
  };
  const leave = () => (history.length > 1 ? history.back() : location.assign(`#/${variant.id}`));
  const screen = createScreen({ story, puzzle, variant, look, leave });
  container.append(screen.element);

  const asking = new AbortController();
  comment(story, puzzle, variant, engine, asking.signal).then(screen.setCommentary, (error) => {
    if (!(error instanceof EngineError)) throw error;
    if (asking.signal.aborted) return;
    screen.setCommentary({ remarks: [], suggestion: null, trouble: sentence(error.message) });
  });

  return () => {
    asking.abort();
    screen.close();
  };
}

function nothingToReview() {
  const text = "A board can be reviewed once it is solved, until a new one takes its place.";
  return deadEnd("Nothing to review", text);
}
