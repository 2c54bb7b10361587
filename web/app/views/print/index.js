import { h } from "../../ui/dom.js";
import { download } from "../../ui/files.js";
import { counted, sentence } from "../../ui/words.js";
import { firstChoices, printRequest } from "./choices.js";
import { createForm } from "./form.js";
import { createPress } from "./download-bar.js";
import { createPreview } from "./preview.js";
import { createSupply } from "./boards.js";

/** @import { Stage } from "./download-bar.js" */

const TYPES = { pdf: "application/pdf", png: "image/png", svg: "image/svg+xml" };
/** Typing a title should not lay the book out for each letter. */
const TYPING_PAUSE = 250;

/** Kept for a return to the view. */
const lastChoices = firstChoices();

/**
 * `#/print/<game>/<line form>` starts with that board in place of a mix.
 * @type {import("../../ui/view.js").View["mount"]}
 */
export function mount(container, { engine, rest }) {
  const [, game, board] = /^(queens|star-battle)\/(.+)$/s.exec(rest) ?? [];
  const dress = game === "queens" ? game : "star-battle";
  /** @type {import("./choices.js").Choices} */
  const choices = board ? { ...lastChoices, dress, ownBoards: board } : lastChoices;
  const supply = createSupply(engine);
  const preview = createPreview();
  const press = createPress(() => save("pdf"));
  const form = createForm(choices, { change, reshuffle, save });
  let pause = 0;

  /** @type {(stage: Stage, format: "preview" | keyof TYPES) => Promise<import("../../engine/api.js").Printed & { summary: string }>} */
  async function print(stage, format) {
    const finding = choices.ownBoards === null ? "Making boards" : "Reading boards";
    const puzzles = await supply.boards(choices, stage(finding));
    form.offerPicture(puzzles.length === 1);
    const request = await printRequest(choices, puzzles, format);
    const printed = await engine.call(request, stage("Setting the pages"));
    const extent = `${counted(puzzles.length, "board")} on ${counted(printed.pages, "page")}.`;
    return {
      ...printed,
      summary: printed.warning ? `${extent} ${sentence(printed.warning)}` : extent,
    };
  }

  /** @param {Stage} stage */
  async function showPreview(stage) {
    const printed = await print(stage, "preview");
    preview.show(printed);
    return printed.summary;
  }

  function change() {
    press.stop();
    preview.markStale();
    clearTimeout(pause);
    pause = setTimeout(() => press.run(showPreview), TYPING_PAUSE);
  }

  function reshuffle() {
    supply.forget();
    change();
  }

  /** @param {keyof TYPES} format */
  function save(format) {
    clearTimeout(pause);
    press.run(async (stage) => {
      const { file } = await print(stage, format);
      const name = `${fileName(choices.title) || choices.dress}.${format}`;
      const bytes = Uint8Array.from(atob(file), (byte) => byte.charCodeAt(0));
      download(name, bytes, TYPES[format]);
      if (preview.isStale()) await showPreview(stage);
      return `Downloaded ${name}.`;
    });
  }

  const heading = h("h1", { class: "page-title repeated" }, "Print boards");
  const controls = h("div", { class: "print-controls" }, heading, form.element);
  const side = h("div", { class: "print-side" }, controls, press.element);
  container.append(h("div", { class: "print" }, side, preview.element));
  preview.markStale();
  press.run(showPreview);

  return () => {
    clearTimeout(pause);
    press.stop();
    preview.release();
  };
}

/** @param {string} title */
const fileName = (title) =>
  (title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-").slice(0, 60);
