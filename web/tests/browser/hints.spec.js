import { NINE, SIX } from "../samples.js";
import { announcer, button, cell, expect, expectNoScrolling, PHONE, test } from "./fixtures.js";
import {
  expectMarks,
  hiddenTextHeight,
  marks,
  openPuzzle,
  panel,
  pressKeys,
  readHint,
} from "./play.js";

test("a hint says where, then why, then marks the board in one undo step", async ({ page }) => {
  await openPuzzle(page);
  const before = await page.getByRole("grid").boundingBox();
  await button(page, "Hint").click();
  await expect(announcer(page)).toContainText("Look at");
  await expect(page.locator(".evidence .need").first()).toBeVisible();
  await expect(page.locator(".marked")).toHaveCount(0);

  await button(page, "Why?").click();
  await readHint(page);
  await expect(page.locator(".marked").first()).toBeVisible();
  expect(await page.getByRole("grid").boundingBox()).toEqual(before);
  expect(await marks(page)).toMatch(/^\.+$/);

  await button(page, "Apply").click();
  await expect.poll(() => marks(page)).toContain("x");
  await button(page, "Undo").click();
  await expect.poll(() => marks(page)).toMatch(/^\.+$/);
});

test("a hint is still open after a visit to its lesson, and counts once", async ({ page }) => {
  await openPuzzle(page);
  await button(page, "Hint").click();
  await expect(button(page, "Why?")).toBeVisible();
  const said = await panel(page).textContent();
  await page.getByRole("link", { name: "Lesson" }).click();
  await page.getByRole("link", { name: "Back to game" }).click();
  await expect(panel(page)).toHaveText(said);
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("Need");
  for (const index of SIX.solution) await cell(page, index).press("q");
  await expect(panel(page)).toContainText("with 1 hint.");
  await page.goto("#/records");
  await expect(announcer(page)).toBeEmpty();
});

test("wrong marks come first, and auto marks are not blamed", async ({ page }) => {
  await openPuzzle(page, "star-battle");
  await pressKeys(page, "o s x w d d d d d q h");
  await expect(panel(page)).toContainText("1 star is in the wrong place. 1 dot covers");
  await expect(page.getByRole("gridcell", { name: "a mistake" })).toHaveCount(2);
  await button(page, "Remove").click();
  await expectMarks(page, "...... ......");
});

test("a mistake is no longer pointed at once the player has changed it @looks", async ({
  page,
}) => {
  await openPuzzle(page);
  await pressKeys(page, "d d x h");
  await expect(button(page, "Remove")).toBeVisible();
  await cell(page, 2).click();
  await expect(button(page, "Remove")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on the hint that wins does not start the next board @looks", async ({
    page,
  }) => {
    await openPuzzle(page, "star-battle");
    for (const index of SIX.solution.slice(1)) await cell(page, index).tap();
    await pressKeys(page, "o h");
    await button(page, "Why?").tap();
    await button(page, "Apply").dblclick();
    await expect(button(page, "Next board")).toBeVisible();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("hints alone finish a hard board, each readable beside the whole board", async ({
    page,
  }) => {
    await openPuzzle(page, "star-battle", NINE.line);
    await pressKeys(page, "o");
    const solved = panel(page).getByRole("heading", { name: "Solved" });
    let hints = 0;
    for (; !(await solved.isVisible()); hints++) {
      await pressKeys(page, "h");
      await button(page, "Why?").waitFor();
      await readHint(page, async () => {
        expect(await hiddenTextHeight(page)).toBeLessThanOrEqual(1);
        await expectNoScrolling(page);
      });
      await pressKeys(page, "h");
    }
    await expect(panel(page)).toContainText(`with ${hints} hints`);
  });
});
