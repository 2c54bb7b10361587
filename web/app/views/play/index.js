import { VARIANTS } from "../../game/variants.js";
import { bindKeys } from "../../ui/keys.js";
import { createDealer } from "./dealer.js";
import { createScreen } from "./screen.js";

/**
 * Queens and Star Battle. The screen stays, while the dealer puts one table after another on it.
 * @type {import("../../routes.js").View["mount"]}
 */
export function mount(container, context) {
  const variant = VARIANTS.find(({ id }) => id === context.name) ?? VARIANTS[0];
  const screen = createScreen(variant, {
    undo: () => dealer.table?.undo(),
    redo: () => dealer.table?.redo(),
    hint: () => dealer.table?.hint(),
    pause: () => dealer.table?.pause(),
    restart: () => dealer.restart(),
    newBoard: () => dealer.newBoard(),
    choose: () => dealer.choose(),
  });
  const dealer = createDealer(screen, variant, context);
  container.append(screen.element);
  dealer.start();

  const unbind = bindKeys({ n: dealer.newBoard });
  return () => {
    unbind();
    dealer.close();
  };
}
