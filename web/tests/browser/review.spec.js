import { SIX } from "../samples.js";
import { eventfulSolve } from "../solves.js";
import {
  button,
  cell,
  expect,
  expectAccessible,
  expectNoScrolling,
  PHONE,
  test,
} from "./fixtures.js";
import { openPuzzle, panel } from "./play.js";

test.use(PHONE);

async function openEventfulReview(page) {
  const key = `game/queens/link/${SIX.line}`;
  const data = {
    puzzle: SIX.line,
    level: "medium",
    verdict: "unique",
    elapsed: 68_000,
    paused: false,
    moves: eventfulSolve(),
  };
  await page.addInitScript(
    ([name, text]) => localStorage.setItem(name, text),
    [`bezzel:${key}`, JSON.stringify({ version: 1, data })],
  );
  await page.goto(`#/review/${key}`);
}

test("a review goes through the moments, replays the solve and suggests a drill", async ({
  page,
}) => {
  await openEventfulReview(page);
  await expect(panel(page)).toContainText("1 long pause, 1 mistake and 1 hint. Worth a drill");
  await expect(page.getByRole("link", { name: "Drills" })).toHaveAttribute(
    "href",
    "#/learn/confined/drill",
  );
  await expectNoScrolling(page);
  await expectAccessible(page);

  for (const words of [
    /A pause of 0:30.*was available/,
    /A mistake begins.*0:26/,
    /hint on “Confined”/,
    /Solved in 1:08/,
  ]) {
    await button(page, "Moments").click();
    await expect(panel(page)).toContainText(words);
  }
  await page.keyboard.press("Home");
  await page.getByRole("slider").press("ArrowRight");
  await expect(panel(page)).toContainText("Move 1 of 11");
  await button(page, "Replay").click();
  await expect(panel(page)).toContainText("Solved in", { timeout: 15_000 });
});

test("a win leads to its review and back, and an unsolved board has none", async ({ page }) => {
  await page.goto("#/review/game/queens/7");
  await expect(page.getByRole("heading", { name: "Nothing to review" })).toBeVisible();
  await openPuzzle(page);
  for (const index of SIX.solution) await cell(page, index).press("q");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(panel(page)).toContainText("no mistakes and no hints");
  await button(page, "Done").click();
  await expect(page.getByRole("grid")).toBeVisible();
});
