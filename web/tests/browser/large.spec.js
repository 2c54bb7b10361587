import { stripedBoard } from "../samples.js";
import { button, cell, expect, PHONE, test } from "./fixtures.js";
import { centreOf, dragFingers, dragMouse, marks, openPuzzle, pressKeys } from "./play.js";

const MIDDLE = 312;

test("a mouse zooms 25×25 about its pointer, pans it, and still marks", { tag: "@looks" }, async ({
  page,
}) => {
  await openPuzzle(page, "star-battle", stripedBoard(25));
  const start = await centreOf(page, MIDDLE);
  const fitted = await cell(page, MIDDLE).boundingBox();
  await page.mouse.move(start.x, start.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -140);
  await page.keyboard.up("Control");
  await expect
    .poll(async () => (await cell(page, MIDDLE).boundingBox()).width)
    .toBeGreaterThan(fitted.width * 1.5);
  expect(Math.abs((await centreOf(page, MIDDLE)).x - start.x)).toBeLessThan(3);

  await page.mouse.down({ button: "middle" });
  await page.mouse.move(start.x - 100, start.y - 60, { steps: 2 });
  await page.mouse.up({ button: "middle" });
  const moved = await centreOf(page, MIDDLE);
  expect(Math.hypot(moved.x - start.x + 100, moved.y - start.y + 60)).toBeLessThan(4);

  await dragMouse(page, moved, await centreOf(page, MIDDLE + 2));
  await expect.poll(() => marks(page)).toMatch(/^\.{312}xxx\.+$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hint brings what it points at into the zoomed window", { tag: "@server" }, async ({
    page,
  }) => {
    await openPuzzle(page, "star-battle", stripedBoard(25));
    let mistakes = ["r25c25"];
    await page.route("**/api", (route) =>
      route.fulfill({ json: { ok: { mistakes, step: null } } }),
    );
    await cell(page, 0).tap();
    await cell(page, 624).tap();
    const fingers = (gap) => [180 - gap, 180 + gap].map((x) => ({ x, y: 200 }));
    await dragFingers(page, fingers(20), fingers(40), fingers(60));
    await expect(cell(page, 624)).not.toBeInViewport();
    const { width } = await cell(page, 0).boundingBox();

    await button(page, "Hint").tap();
    await expect(cell(page, 624)).toBeInViewport({ ratio: 1 });
    expect((await cell(page, 0).boundingBox()).width).toBe(width);

    mistakes = ["r1c1", "r25c25"];
    await pressKeys(page, "Escape h");
    await expect(cell(page, 0)).toBeInViewport({ ratio: 1 });
    await expect(cell(page, 624)).toBeInViewport({ ratio: 1 });
  });
});
