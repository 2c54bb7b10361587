import { setEnabled, tool } from "../../../../ui/buttons.js";
import { fill, h } from "../../../../ui/dom.js";
import { icon } from "../../../../ui/icons.js";
import { SMALLEST } from "../address.js";
import { createCaption, footnote, glyph, many } from "../parts.js";
import { drawLayout } from "./drawing.js";
import { drawSequence } from "./sequence.js";

/** @type {Record<number, { moved: number[], text: string } | undefined>} By the size modulo 6. */
const MENDS = {
  2: { moved: [1, 3, 5], text: "Among the odd ranks, swap 1 and 3, and move 5 to the end." },
  3: {
    moved: [2, 1, 3],
    text: "Move 2 to the end of the evens, and 1 and 3 to the end of the odds.",
  },
};

/** @param {string} square Its file may have several letters. */
const rankIn = (square) => Number(square.replace(/\D+/, "")) - 1;

/**
 * Even ranks and then odd ones: where that fails, and how it is mended.
 * @type {import("../frame.js").MakeScene}
 */
export async function recipeScene({ engine, signal, size, largest, detail, setDetail, resize }) {
  const { recipe, clashes, construction } = await engine.call(
    { op: "nqueens-recipe", size },
    { signal },
  );
  const mend = MENDS[size % 6];
  let mended = detail === "mended";

  const board = h("div");
  const sequence = h("div");
  const caption = createCaption();
  const mendTool = tool("wand", "Mend", toggleMend, "M");
  setEnabled(mendTool, mend !== undefined);

  /** @type {(picture: Element, label: string, wanted: number) => HTMLElement} */
  function jump(picture, label, wanted) {
    const element = tool(picture, label, () => resize(wanted));
    setEnabled(element, wanted !== size && wanted <= largest);
    return element;
  }

  function toggleMend() {
    if (!mend) return;
    mended = !mended;
    setDetail(mended ? "mended" : "");
    render();
  }

  function words() {
    const remainder = `${size} ÷ 6 leaves ${size % 6}`;
    if (!mend)
      return {
        title: `It works: ${remainder}`,
        text: "File by file, take the even ranks rising and then the odd ones. No two queens share a diagonal.",
      };
    if (mended) return { title: "Mended", text: `${mend.text} No clash is left.`, tone: "win" };
    const others = clashes.length - 1;
    const more =
      others > 0 ? `, and so ${others > 1 ? "do" : "does"} ${many(others, "more pair")}` : "";
    return {
      title: `It fails: ${remainder}`,
      text: `With even ranks rising and then odd ones, ${clashes[0].join(" and ")} share a diagonal${more}.`,
      tone: "fault",
    };
  }

  function render() {
    const layout =
      mend && mended
        ? { ranks: construction, clashes: [], moved: mend.moved.map((rank) => rank - 1) }
        : { ranks: recipe, clashes: clashes.map((pair) => pair.map(rankIn)), moved: [] };
    const label = `${size} queens in two rising lines, with ${many(layout.clashes.length, "clash", "clashes")}`;
    fill(board, drawLayout(layout, label));
    fill(sequence, drawSequence(layout));
    fill(mendTool, mend && mended ? [icon("undo"), "Unmend"] : [icon("wand"), "Mend"]);
    caption.show(words());
  }

  let nextFailure = size + 1;
  while (!MENDS[nextFailure % 6]) nextFailure++;
  render();
  return {
    board,
    panel: [
      caption.element,
      sequence,
      footnote(
        "Each queen is a knight’s move from the last, so neither line can clash with itself. The two lines meet on a diagonal only when the size divided by 6 leaves 2 or 3, and a small mend cures both. So every board from 4×4 up has a solution.",
      ),
    ],
    tools: [
      jump(glyph("½"), "Halve", Math.max(Math.floor(size / 2), SMALLEST)),
      jump(glyph("×2"), "Double", Math.min(2 * size, largest)),
      jump(icon("forward"), "Next failure", nextFailure),
      mendTool,
    ],
    keys: { m: toggleMend },
  };
}
