import { EngineError } from "../../../engine/client.js";
import { announce } from "../../../ui/announcer.js";
import { button } from "../../../ui/buttons.js";
import { fill, h } from "../../../ui/dom.js";
import { bindKeys } from "../../../ui/keys.js";
import { playLayout } from "../../../ui/play-layout.js";
import { exhibitAddress } from "../../../ui/eight-queens/exhibits.js";
import { DETAILS } from "./address.js";
import { createNavigation } from "./navigation.js";
import { createSizer } from "./sizer.js";

/**
 * @typedef {{ engine: import("../../../engine/client.js").Engine, signal: AbortSignal }} Live
 *
 * @typedef {object} Place
 * @property {number} size
 * @property {string} detail
 *
 * @typedef {object} Steering
 * @property {(detail: string) => void} setDetail Keeps the address true to what is shown.
 * @property {(size: number) => void} resize
 * @property {number} largest
 *
 * @typedef {Live & Place & Steering} Setting Its signal aborts when the scene is replaced or left.
 *
 * @typedef {object} Scene One view, on one size of board.
 * @property {Element} [board]
 * @property {HTMLElement[]} panel
 * @property {HTMLElement[]} [tools]
 * @property {import("../../../ui/keys.js").KeyBindings} [keys]
 *
 * @typedef {(setting: Setting) => Scene | Promise<Scene>} MakeScene
 */

/**
 * What every view has round it: the ways out, the size, and the address.
 * @param {import("../../../ui/eight-queens/exhibits.js").Exhibit} exhibit
 * @param {MakeScene} makeScene
 * @param {Place} place
 * @param {Live} live
 */
export function createFrame(exhibit, makeScene, { size, detail }, { engine, signal: leaving }) {
  let current = new AbortController();
  let unbindKeys = () => {};

  const navigation = createNavigation(exhibit);
  const sizer = createSizer(exhibit.largest, resize);
  const stage = h("div");
  const panel = h("section", { class: "play-panel", "aria-label": "Explanation", tabindex: -1 });
  const status = [navigation.compact, sizer.element];
  const element = playLayout({ title: exhibit.name, status, stage, panel, tools: [] });
  const toolRow = /** @type {HTMLElement} */ (element.querySelector(".play-tools"));
  element.classList.add("explorer", exhibit.id);
  element.prepend(navigation.tabs);

  /** @param {string} shown */
  function setDetail(shown) {
    detail = shown;
    history.replaceState(history.state, "", exhibitAddress(exhibit.id, size, detail));
  }

  /** @param {number} wanted */
  function resize(wanted) {
    size = wanted;
    setDetail(DETAILS[exhibit.id].anySize ? detail : "");
    load();
  }

  /** The old scene stays in view, but out of reach, until the new one is ready. */
  async function load() {
    current.abort();
    current = new AbortController();
    const signal = AbortSignal.any([leaving, current.signal]);
    unbindKeys();
    sizer.show(size);
    navigation.show(size);
    element.setAttribute("aria-busy", "true");
    /** @type {Setting} */
    const setting = {
      engine,
      signal,
      size,
      detail,
      setDetail: (shown) => signal.aborted || setDetail(shown),
      resize,
      largest: exhibit.largest,
    };
    try {
      const scene = await makeScene(setting);
      if (!signal.aborted) show(scene);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      if (signal.aborted) return;
      show({ panel: [h("p", { class: "caption" }, error.message), button("Try again", load)] });
      announce(error.message);
    }
  }

  /** @param {Scene} scene */
  function show({ board, panel: parts, tools = [], keys }) {
    const focused = document.activeElement;
    const focusedTool = focused ? [...toolRow.children].indexOf(focused) : -1;
    fill(stage, board);
    fill(panel, parts);
    fill(toolRow, tools);
    if (!focused?.isConnected) (tools[focusedTool] ?? panel).focus();
    element.removeAttribute("aria-busy");
    unbindKeys = bindKeys({ ...sizer.keys, ...keys });
  }

  leaving.addEventListener("abort", () => unbindKeys());
  fill(panel, h("p", { class: "caption" }, "Asking the engine…"));
  load();
  return element;
}
