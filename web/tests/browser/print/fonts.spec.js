// Each font in fonts/ has two glyphs, for 一 and 丁: an em wide, with a box from (100, 0) to
// (900, 700) in thousandths. In colour.ttf the first box is red, and the second a gradient.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { getDocument, OPS } from "pdfjs-dist/legacy/build/pdf.mjs";
import { SIX } from "../../samples.js";
import { expect, test } from "../fixtures.js";

const BINARY = process.env.BEZZEL_BIN ?? "../target/debug/bezzel";
const TITLE = "一丁";

/** The title of a book set in the font, and the font, as PDF.js has loaded them. */
async function printIn(name) {
  const [book, file] = [
    test.info().outputPath("book.pdf"),
    new URL(`fonts/${name}`, import.meta.url),
  ];
  const options = ["--output", book, "--title", TITLE, "--font", fileURLToPath(file)];
  execFileSync(BINARY, ["print", SIX.line, ...options], { stdio: "pipe" });
  const data = new Uint8Array(readFileSync(book));
  const pdf = await getDocument({ data, verbosity: 0, stopAtErrors: true }).promise;
  const page = await pdf.getPage(1);
  await page.getOperatorList();
  const title = (await page.getTextContent()).items.find(({ str }) => str === TITLE);
  expect(title.width).toBeCloseTo(2 * title.transform[0], 1);
  const font = await new Promise((resolve) => page.commonObjs.get(title.fontName, resolve));
  await pdf.destroy();
  return font;
}

/** The arguments of every use of an operator in the drawing of a glyph. */
const uses = ({ fnArray, argsArray }, op) => argsArray.filter((_, at) => fnArray[at] === op);

test.describe("a font of one's own", { tag: "@server" }, () => {
  test("is embedded if it has PostScript outlines", async () => {
    const font = await printIn("cff.otf");
    expect(font.name).toMatch(/^[A-Z]{6}\+Boxes$/);
    expect(font.missingFile).toBe(false);
  });

  test("is traced if its outlines are of a kind that a PDF cannot hold", async () => {
    const { g1, g2 } = (await printIn("cff2.otf")).charProcOperatorList;
    for (const glyph of [g1, g2]) {
      const [[, corners]] = uses(glyph, OPS.constructPath);
      expect(corners.slice(0, 8)).toEqual([100, 0, 100, 700, 900, 700, 900, 0]);
      expect(uses(glyph, OPS.fill)).toHaveLength(1);
    }
  });

  test("keeps its colours", async () => {
    const { g1, g2 } = (await printIn("colour.ttf")).charProcOperatorList;
    expect(uses(g1, OPS.setFillRGBColor).map((colour) => [...colour])).toEqual([[255, 0, 0]]);
    expect(uses(g2, OPS.shadingFill)).toHaveLength(1);
  });
});
