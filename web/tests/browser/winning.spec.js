import { NINE, SIX } from "../samples.js";
import { announcer, button, cell, expect, expectNoScrolling, PHONE, test } from "./fixtures.js";
import {
  chooser,
  expectMarks,
  lineOnScreen,
  marks,
  openGame,
  openPuzzle,
  panel,
  solutionsOf,
} from "./play.js";

const GAMES = [
  { game: "queens", title: "Queens", taps: 2 },
  { game: "star-battle", title: "Star Battle", taps: 1 },
];

async function expectWon(page) {
  await expect(announcer(page)).toContainText("Solved");
  await expect(panel(page).getByRole("heading", { name: "Solved" })).toBeVisible();
}

for (const { game, title, taps } of GAMES) {
  test(`${title} is won by mouse`, async ({ page }) => {
    await openGame(page, game);
    const [solution] = solutionsOf(await lineOnScreen(page));
    for (const index of solution) await cell(page, index).click({ clickCount: taps });
    await expectWon(page);

    await button(page, "Next board").click();
    await expect.poll(() => marks(page)).toMatch(/^\.+$/);
  });

  test(`${title} is won by keyboard`, async ({ page }) => {
    await openGame(page, game);
    const [solution] = solutionsOf(await lineOnScreen(page));
    const size = solution.length;
    for (const index of solution) {
      await page.keyboard.press("Home");
      for (let step = 0; step < index % size; step++) await page.keyboard.press("ArrowRight");
      for (let tap = 0; tap < taps; tap++) await page.keyboard.press(tap ? "Enter" : "Space");
      await page.keyboard.press("ArrowDown");
    }
    await expectWon(page);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test(`${title} is one tap from the home page, and is won by touch`, async ({ page }) => {
      await page.goto("");
      await page.getByRole("link", { name: new RegExp(`^${title}`) }).tap();
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
      const [solution] = solutionsOf(await lineOnScreen(page));
      for (const index of solution) {
        for (let tap = 0; tap < taps; tap++) await cell(page, index).tap();
      }
      await expectWon(page);
      await expectNoScrolling(page);
    });
  });
}

test("the result outlasts further taps and a reload, and leaves the board in sight @looks", async ({
  page,
}) => {
  await openPuzzle(page, "star-battle");
  for (const index of SIX.solution) await cell(page, index).click();
  await cell(page, SIX.solution.at(-1)).click();
  await expectWon(page);
  const [board, result] = [
    await page.getByRole("grid").boundingBox(),
    await panel(page).boundingBox(),
  ];
  expect(result.x).toBeGreaterThan(board.x + board.width);

  await page.reload();
  await expect(panel(page)).toContainText("no hints");
  await expectMarks(page, "..Q... Q..... ...Q.. .....Q .Q.... ....Q.");
  await button(page, "More").click();
  await button(page, "Restart").click();
  await expect.poll(() => marks(page)).toMatch(/^\.+$/);
});

test("two stars are announced above the board, and stray dots do not spoil the win", async ({
  page,
}) => {
  await openPuzzle(page, "star-battle", NINE.line);
  await expect(page.getByText("2 stars", { exact: true })).toBeVisible();
  await cell(page, 0).click({ button: "right" });
  for (const index of NINE.solution) await cell(page, index).click();
  await expectWon(page);
});

const PRESETS = {
  queens: [
    ["6×6", "6×6 · Medium"],
    ["8×8", "8×8 · Hard"],
    ["9×9", "9×9 · Hard"],
    ["10×10", "10×10 · Hard"],
    ["11×11", "11×11 · Hard"],
  ],
  "star-battle": [
    ["Medium", "8×8 · Medium"],
    ["Hard", "9×9 · Hard", 2],
  ],
};

for (const [game, presets] of Object.entries(PRESETS)) {
  test(`every choice in ${game} serves a board with one solution`, async ({ page }) => {
    await openGame(page, game);
    for (const [choice, label, stars] of presets) {
      await chooser(page).click();
      await page.getByRole("radio", { name: choice }).check();
      await button(page, "Play").click();
      await expect(chooser(page)).toHaveText(label);
      expect(solutionsOf(await lineOnScreen(page, stars))).toHaveLength(1);
    }
  });
}
