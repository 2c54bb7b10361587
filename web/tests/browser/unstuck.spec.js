import { SIX, stripedBoard } from "../samples.js";
import {
  announcer,
  button,
  cell,
  expect,
  expectAccessible,
  expectNoScrolling,
  PHONE,
  test,
} from "./fixtures.js";
import { centreOf, dragFingers, expectMarks, openPuzzle, panel, pressKeys } from "./play.js";

async function choose(page, command) {
  await button(page, "More").click();
  await page.getByRole("dialog").getByRole("button", { name: command }).click();
}

const named = (page, name) => page.getByRole("gridcell", { name });

test("a check rings what is wrong, a rewind goes back to before it, and both count once", async ({
  page,
}) => {
  await openPuzzle(page);
  await pressKeys(page, "x d d Space Space c");
  await expect(announcer(page)).toContainText("No mistakes");
  await pressKeys(page, "s d d q a x");
  await choose(page, "Check my marks");
  await expect(named(page, "a mistake")).toHaveAccessibleName(/^Row 2, column 5/);
  await button(page, "Rewind").click();
  await expect(announcer(page)).toContainText("Rewound");
  await expectMarks(page, "x.Q... ......");
  await pressKeys(page, "z");
  await expectMarks(page, "x.Q... ...xQ.");
  await pressKeys(page, "y");

  for (const index of SIX.solution.slice(1)) await cell(page, index).dblclick();
  await expect(announcer(page)).toContainText(/Solved.*2 hints/);
  await expect(page.getByRole("link", { name: "Review" })).toHaveAttribute(
    "href",
    `#/review/game/queens/link/${SIX.line}`,
  );
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("with several solutions, either is right until the marks fit neither", async ({ page }) => {
  await openPuzzle(page, "queens", stripedBoard(4));
  for (const keys of ["d q c", "q d q c"]) {
    await pressKeys(page, keys);
    await expect(panel(page)).toContainText("No mistakes");
  }
  await pressKeys(page, "q a x s d d q r");
  await expect(panel(page)).toContainText("Rewound");
  await expectMarks(page, ".x.. ....");
});

test("a trial shows its first mark, survives a reload, and goes or stays whole @looks", async ({
  page,
}) => {
  await openPuzzle(page);
  await pressKeys(page, "x m t d q d x");
  await page.reload();
  await expect(panel(page)).toContainText("You supposed a queen in row 1, column 2");
  await expect(cell(page, 1)).toHaveAccessibleName(/queen, first mark of the trial/);
  await expect(named(page, "on trial")).toHaveCount(1);
  await button(page, "Drop").click();
  await expectMarks(page, "x.....");
  await expect(panel(page)).toContainText("You had supposed a queen in row 1, column 2");
  await pressKeys(page, "z k");
  await expectMarks(page, "xQx...");
  await expect(named(page, "trial")).toHaveCount(0);
});

test("notation by keyboard is saved, undone, and changes no mark @looks", async ({ page }) => {
  await openPuzzle(page);
  await pressKeys(page, "g");
  await expect(announcer(page)).toContainText("Group.");
  await pressKeys(page, "Space s Space l");
  await expect(announcer(page)).toContainText("2 cells hold one queen");
  await pressKeys(page, "d Space Escape");
  await page.reload();
  await expect(named(page, "one-queen group 1")).toHaveCount(2);
  await expect(cell(page, 7)).toHaveAccessibleName(/empty, highlighter/);
  await expectMarks(page, "...... ......");
  await pressKeys(page, "z z");
  await expect(named(page, /group|highlighter/)).toHaveCount(0);
});

test("cells name their borders, and a hint leads to its lesson", async ({ page }) => {
  await openPuzzle(page);
  await expect(cell(page, 0)).toHaveAccessibleName(/empty, border right$/);
  await expect(cell(page, 4)).toHaveAccessibleName(/empty, no borders$/);
  await pressKeys(page, "h");
  await panel(page).getByRole("link", { name: "Lesson" }).click();
  await expect(page).toHaveURL(/#\/learn\/[a-z-]+$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger draws, removes and restarts notation @looks", async ({ page }) => {
    await openPuzzle(page, "star-battle");
    const stroke = async (from, to) =>
      dragFingers(page, [await centreOf(page, from)], [await centreOf(page, to)]);
    await choose(page, "Highlighter");
    await expect(panel(page)).toContainText("rub it out");
    await stroke(12, 15);
    await stroke(15, 14);
    await expect(named(page, "highlighter")).toHaveCount(2);
    await button(page, "Done").click();
    await button(page, "Group cells").click();
    await expect(panel(page)).toContainText("Tap a group");
    await stroke(3, 5);
    await expect(named(page, "one-star group")).toHaveCount(3);
    await cell(page, 4).tap();
    await expect(named(page, "group")).toHaveCount(0);
    await expectNoScrolling(page);
    await choose(page, "Restart");
    await expect(named(page, "highlighter")).toHaveCount(0);
  });

  test("the sheet and a trial are accessible in both themes", { tag: "@looks" }, async ({
    page,
  }) => {
    await openPuzzle(page);
    await pressKeys(page, "t q d x");
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
      await button(page, "More").click();
      await expectAccessible(page);
      await pressKeys(page, "Escape");
    }
  });
});
