import { SIX } from "../samples.js";
import { button, cell, expect, test } from "./fixtures.js";
import { expectMarks, notices, openPuzzle, pressKeys } from "./play.js";

/** From now on the tab hears of no other's writes, as when the browser has frozen it. */
const deafen = (page) =>
  page.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });

test.describe("two tabs", { tag: "@looks" }, () => {
  test("a hidden one follows without writing, so it cannot undo a move", async ({
    page,
    context,
  }) => {
    const hidden = await context.newPage();
    await hidden.addInitScript(() => {
      Object.defineProperty(document, "hidden", { value: true });
      window.writes = 0;
      Storage.prototype.setItem = () => window.writes++;
    });
    await openPuzzle(hidden, "star-battle");
    await openPuzzle(page, "star-battle");
    await pressKeys(page, "x d x d x");
    await expectMarks(hidden, "xxx.");
    expect(await hidden.evaluate(() => window.writes)).toBe(0);
  });

  test("a move that loses to the other's is reported", async ({ page, context }) => {
    await deafen(page);
    await openPuzzle(page);
    const other = await context.newPage();
    await openPuzzle(other);
    await cell(other, 0).click();
    await page.waitForFunction(() => Object.keys(localStorage).join().includes("/link/"));
    await cell(page, 2).click();
    await expect(notices(page)).toContainText("Another tab");
    await expectMarks(page, "x..");
  });

  test("in Eight Queens too, a move that loses is reported", async ({ page, context }) => {
    await deafen(page);
    const other = await context.newPage();
    for (const tab of [page, other]) {
      await tab.goto("#/eight-queens/five");
      await expect(cell(tab, 0)).toBeVisible();
    }
    await cell(other, 0).click();
    await page.waitForFunction(() => localStorage.getItem("bezzel:eight-queens/game/five"));
    await cell(page, 7).click();
    await expect(notices(page)).toContainText("Another tab");
    await cell(page, 8).click();
    for (const tab of [page, other])
      await expect(tab.getByRole("gridcell", { name: /^(a5|d4), queen/ })).toHaveCount(2);
    await expect(cell(other, 7)).not.toHaveAccessibleName(/queen/);
  });

  for (const [view, changed] of [
    ["eight-queens/four", /, queen/],
    ["editor", /region A/],
  ])
    test(`#/${view} catches up when Back brings it out of the cache`, async ({ page, context }) => {
      await deafen(page);
      const other = await context.newPage();
      for (const tab of [page, other]) {
        await tab.goto(`#/${view}`);
        await expect(cell(tab, 0)).not.toHaveAccessibleName(changed);
      }
      await cell(other, 0).click();
      await page.waitForFunction(() => /game\/|draft/.test(Object.keys(localStorage)));
      await page.evaluate(() =>
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })),
      );
      await expect(cell(page, 0)).toHaveAccessibleName(changed);
    });

  test("the editors share one draft and its history", async ({ page, context }) => {
    const other = await context.newPage();
    for (const tab of [page, other]) await tab.goto("#/editor");
    await cell(page, 0).click();
    await expect(cell(other, 0)).toHaveAccessibleName(/region A/);
    await button(other, "Undo").click();
    await expect(cell(page, 0)).not.toHaveAccessibleName(/region A/);
  });

  test("the records show a win in the other", async ({ page, context }) => {
    await page.goto("#/records");
    await expect(page.getByRole("definition").first()).toHaveText("0");
    const other = await context.newPage();
    await openPuzzle(other, "star-battle");
    for (const index of SIX.solution) await cell(other, index).click();
    await expect(page.getByRole("definition").first()).toHaveText("1");
  });
});
