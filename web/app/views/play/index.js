import { VARIANTS } from "../../game/variants.js";
import { bindKeys } from "../../ui/keys.js";
import { createDealer } from "./dealer.js";
import { linkFixture } from "./links.js";
import { createScreen } from "./screen.js";

/** @type {import("../../ui/view.js").View["mount"]} */
export function mount(container, context) {
  const variant = VARIANTS.find(({ id }) => id === context.name) ?? VARIANTS[0];
  return mountGame(
    container,
    variant,
    context,
    context.rest ? linkFixture(variant, context) : null,
  );
}

/**
 * Queens and Star Battle. The screen stays, while the dealer puts one table after another on it.
 * @param {HTMLElement} container
 * @param {import("../../game/variants.js").Variant} variant
 * @param {import("../../ui/view.js").ViewContext} context
 * @param {import("./dealer.js").Fixture | null} fixture
 */
export function mountGame(container, variant, context, fixture) {
  const screen = createScreen(variant, {
    undo: () => dealer.table?.undo(),
    redo: () => dealer.table?.redo(),
    hint: () => dealer.table?.hint(),
    pause: () => dealer.table?.pause(),
    restart: () => dealer.restart(),
    newBoard: () => dealer.newBoard(),
    choose: () => dealer.choose(),
  });
  const dealer = createDealer(screen, variant, context, fixture);
  container.append(screen.element);
  dealer.start();

  const unbind = bindKeys({ n: dealer.newBoard });
  return () => {
    unbind();
    dealer.close();
  };
}
