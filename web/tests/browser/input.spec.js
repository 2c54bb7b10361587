import { stripedBoard } from "../samples.js";
import { announcer, button, cell, expect, expectNoScrolling, PHONE, test } from "./fixtures.js";
import {
  centreOf,
  dragFingers,
  dragMouse,
  expectMarks,
  marks,
  openPuzzle,
  pressKeys,
} from "./play.js";

test.describe("with a mouse and keys", { tag: "@looks" }, () => {
  test.beforeEach(({ page }) => openPuzzle(page));

  test("a flick marks every cell but spares a queen, and is one undo step", async ({ page }) => {
    await cell(page, 2).dblclick();
    await dragMouse(page, await centreOf(page, 0), await centreOf(page, 5));
    await expectMarks(page, "xxQxxx ......");
    await button(page, "Undo").click();
    await expectMarks(page, "..Q...");
    await button(page, "Redo").click();
    await dragMouse(page, await centreOf(page, 1), await centreOf(page, 4));
    await expectMarks(page, "x.Q..x");
  });

  test("a tap that wobbles over a border is one tap", async ({ page }) => {
    const { x, y } = await cell(page, 1).boundingBox();
    await dragMouse(page, { x: x - 3, y: y + 20 }, { x: x + 3, y: y + 22 });
    await expectMarks(page, "x.....");
  });

  test("a drag that leaves the board ends there, and selects no text", async ({ page }) => {
    const start = await centreOf(page, 4);
    await dragMouse(page, start, { x: 1200, y: start.y }, { x: 1200, y: 400 });
    await cell(page, 8).hover();
    await expectMarks(page, "....xx ......");
    expect(await page.evaluate(() => getSelection().toString())).toBe("");
  });

  test("every key does its job", async ({ page }) => {
    await pressKeys(page, "x d q d q q d x Backspace s a x w ArrowLeft ArrowLeft x x");
    await expectMarks(page, "xQ.... ..x...");
    await pressKeys(page, "z Control+z Meta+z Control+Shift+z y z");
    await expectMarks(page, "xQ.... ..x...");
    await pressKeys(page, "z");
    await expectMarks(page, "xQ.... ......");
  });

  test("letters work with Caps Lock and in another script", async ({ page }) => {
    const type = (key, code) => page.locator("body").dispatchEvent("keydown", { key, code });
    await type("Q", "KeyQ");
    await type("в", "KeyD");
    await type("ч", "KeyX");
    await expectMarks(page, "Qx....");
  });

  test("the browser's shortcuts, text fields and dialogs keep their keys", async ({ page }) => {
    const taken = await page.evaluate(() =>
      ["s", "p", "w", "a", "d"].filter((key) => {
        const event = new KeyboardEvent("keydown", {
          key,
          ctrlKey: true,
          bubbles: true,
          cancelable: true,
        });
        return !document.body.dispatchEvent(event);
      }),
    );
    expect(taken).toEqual([]);

    await page.evaluate(() => document.body.append(document.createElement("input")));
    await page.getByRole("textbox").pressSequentially("qxp");
    await expect(page.getByRole("textbox")).toHaveValue("qxp");
    await button(page, "Settings").click();
    await pressKeys(page, "q Escape d x");
    await expectMarks(page, ".x....");
  });

  test("auto marks come and go with their queen, and leave the player's own", async ({ page }) => {
    await pressKeys(page, "o x d d q");
    await expectMarks(page, "xoQooo .ooo.. ..o...");
    await pressKeys(page, "q");
    await expectMarks(page, "x..... ...... ......");
  });

  test("clashing queens are badged, named and announced", async ({ page }) => {
    await pressKeys(page, "q s d q");
    await expect(cell(page, 7)).toHaveAccessibleName(
      "Row 2, column 2, region C (waves), queen, clashing, borders above, below and left",
    );
    await expect(page.locator(".mark.alert")).toHaveCount(2);
    await expect(announcer(page)).toContainText("queens are touching");
  });

  test("a setting swaps the tap order", async ({ page }) => {
    await button(page, "Settings").click();
    await page.getByRole("switch", { name: "Swap the tap order" }).check();
    await button(page, "Close").click();
    await cell(page, 0).click();
    await expectMarks(page, "Q.....");
  });

  test("a screen reader's click is one tap", async ({ page }) => {
    await cell(page, 1).evaluate((element) => element.click());
    await expectMarks(page, ".x....");
  });
});

test.describe("on a phone", { tag: "@looks" }, () => {
  test.use(PHONE);

  test("a finger's drag marks cells and does not scroll", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 400 });
    await openPuzzle(page);
    await dragFingers(
      page,
      [await centreOf(page, 18)],
      [await centreOf(page, 12)],
      [await centreOf(page, 0)],
    );
    await expectMarks(page, "x..... x..... x..... x..... ......");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("14×14 fits the screen with its buttons", async ({ page }) => {
    await openPuzzle(page, "queens", stripedBoard(14));
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(button(page, "New")).toBeInViewport({ ratio: 1 });
    await expectNoScrolling(page);
  });

  test("a larger board zooms and pans, and taps still land", async ({ page }) => {
    await openPuzzle(page, "star-battle", stripedBoard(20));
    const box = () => cell(page, 210).boundingBox();
    const pair = (left, right, y) => [
      { x: left, y },
      { x: right, y },
    ];
    const fitted = await box();
    await dragFingers(page, pair(160, 200, 260), pair(150, 210, 260), pair(135, 225, 260));
    const zoomed = await box();
    expect(zoomed.width).toBeGreaterThan(fitted.width * 2);

    await dragFingers(page, pair(135, 225, 260), pair(135, 225, 230), pair(135, 225, 200));
    expect((await box()).y).toBeLessThan(zoomed.y - 40);
    await cell(page, 210).tap();
    await expect.poll(() => marks(page)).toMatch(/^\.{210}Q\.+$/);
    await expectNoScrolling(page);

    for (let press = 0; press < 3; press++) await button(page, "Zoom out").tap();
    expect(await box()).toEqual(fitted);
  });
});
