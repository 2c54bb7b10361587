import {
  announcer,
  button,
  expect,
  expectAccessible,
  expectNoScrolling,
  PHONE,
  test,
} from "./fixtures.js";

const square = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
const queens = (page) => page.getByRole("gridcell", { name: /, queen/ });
const panel = (page) => page.getByRole("region", { name: "Messages" });
const tally = (page) => page.locator(".move-count");

async function open(page, level, squares = "") {
  await page.goto(`#/eight-queens/${level}`);
  await play(page, squares);
}

async function play(page, squares, gesture = "click") {
  await expect(page.getByRole("grid")).toBeVisible();
  for (const name of squares.split(" ").filter(Boolean)) await square(page, name)[gesture]();
}

async function expectWin(page, stars) {
  await expect(announcer(page)).toContainText("Solved");
  await expect(panel(page).getByRole("img", { name: `${stars} of 3 stars` })).toBeVisible();
}

test("a win by mouse stays on screen, leads on, and is kept as the level's best", async ({
  page,
}) => {
  await open(page, "eight", "a8 b2 c4 d1 e7 f5 g3");
  await square(page, "h6").dblclick();
  await expectWin(page, 3);
  await expect(queens(page)).toHaveCount(8);

  await page.getByRole("link", { name: "Next level" }).click();
  await expect(square(page, "a1")).toHaveAccessibleName("a1, queen, given");
  await button(page, "Levels").click();
  await expect(page.getByRole("dialog").getByRole("link")).toHaveCount(12);
  await page.getByRole("link", { name: /Eight Queens.*best 8 moves.*3 of 3 stars/ }).click();
  await expectWin(page, 3);
});

test("a win by keyboard @looks", async ({ page }) => {
  await open(page, "four");
  const keys =
    "Space Backspace ArrowRight Enter s d d q z y ArrowDown Home Space s d d Control+z Y Q";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await expectWin(page, 2);
  await expect(tally(page)).toHaveText("8 moves · par 4");
});

test("an attacked square is striped, refuses a queen and names its attackers @looks", async ({
  page,
}) => {
  await open(page, "two-given", "c4");
  await expect(square(page, "c4")).toHaveAccessibleName("c4, empty, attacked");
  await expect(square(page, "c4")).toHaveCSS("background-image", /gradient/);
  await expect(square(page, "b3")).toHaveCSS("background-image", "none");
  await expect(announcer(page)).toContainText("c4 is attacked by the queens on c5 and g4.");
  await expect(page.locator(".evidence .ray")).toHaveCount(2);

  await play(page, "c5");
  await expect(panel(page)).toContainText("The queen on c5 is given");
  await expect(queens(page)).toHaveCount(2);
  await expect(tally(page)).toHaveText("0 moves · par 6");
});

test("a dead end is named and outlined, and offers undo @looks", async ({ page }) => {
  await open(page, "four", "a4 c3");
  await expect(announcer(page)).toContainText("Dead end. Rank 2 needs a queen");
  await expect(page.locator(".evidence .unit")).toHaveCount(1);
  await button(panel(page), "Undo").click();
  await expect(panel(page)).not.toContainText("Dead end");
  await expect(queens(page)).toHaveCount(1);
  await expect(tally(page)).toHaveText("2 moves · par 4");
});

test("a hint counts the ways, then shows where to look, then a square", async ({ page }) => {
  await open(page, "eight");
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("can be completed in 92 ways");

  await open(page, "two-given");
  await expect(queens(page)).toHaveCount(2);
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("can be completed in 1 way.");
  await expect(page.locator(".evidence .unit")).toHaveCount(0);
  await button(page, "Tell me more").click();
  await expect(panel(page)).toContainText("Rank 3 can take its queen only on b3 or d3");
  await button(page, "Tell me more").click();
  await button(page, "Place her").click();
  await play(page, "a8 b2 e1 f7 h6");
  await expectWin(page, 2);
  await expect(panel(page)).toContainText("6 moves and 1 hint");
});

for (const [squares, offer, moves] of [
  ["a1 b4", "Lift", 3],
  ["b4 a1", "Take back", 2],
]) {
  test(`after ${squares}, a hint names the queen in the way and offers "${offer}"`, async ({
    page,
  }) => {
    await open(page, "four", squares);
    await page.keyboard.press("h");
    await expect(announcer(page)).toContainText("cannot be completed");
    await page.keyboard.press("h");
    await expect(panel(page)).toContainText("Without the queen on a1");
    await button(page, offer).click();
    await expect(queens(page)).toHaveAccessibleName("b4, queen");
    await expect(tally(page)).toContainText(`${moves} moves`);
  });
}

test("without the engine a hint costs nothing, and the game goes on", { tag: "@server" }, async ({
  page,
}) => {
  await open(page, "four", "a2");
  await page.route("**/api", (route) => route.abort());
  await button(page, "Hint").click();
  await expect(panel(page)).toContainText("could not be reached");
  await play(page, "b4 c1 d3");
  await expectWin(page, 3);
});

test("a reload keeps the level, the queens, the count, redo and an undoable restart @looks", async ({
  page,
}) => {
  await open(page, "five", "a5 b3 c1");
  await button(page, "Undo").click();
  await button(page, "Restart").click();
  await expect(tally(page)).toContainText("0 moves");
  await page.goto("#/eight-queens");
  await page.reload();
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  await expect(queens(page)).toHaveCount(3);
  await expect(tally(page)).toHaveText("4 moves · par 5");
});

test("two tabs follow each other's moves @looks", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "five", "a5");
  await open(other, "five", "b3");
  await expect(queens(page)).toHaveCount(2);
  await play(page, "c1");
  await expect(queens(other)).toHaveCount(3);
});

test("after the last level come fresh ones, and Undo takes a new deal back", async ({
  page,
  ask,
}) => {
  const squaresOf = async () =>
    (await queens(page).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel))).map(
      (name) => name.split(",")[0],
    );
  await open(page, "two-given", "a8 b2 d3 e1 f7 h6");
  await page.getByRole("link", { name: "Fresh levels" }).click();
  await expect(panel(page)).toContainText("exactly one way");
  await expect(queens(page).first()).toBeVisible();
  const given = await squaresOf();
  const { solution } = await ask({ op: "nqueens-solve", size: 8, given });
  const [first, ...rest] = solution.filter((name) => !given.includes(name));

  await play(page, first);
  await button(page, "New").click();
  await expect(panel(page)).toContainText("Undo brings back");
  await page.reload();
  await button(page, "Undo").click();
  await play(page, rest.join(" "));
  await expectWin(page, 3);
  await button(page, "New board").click();
  await expect(tally(page)).toContainText("0 moves");
  await button(page, "Fresh 8×8").click();
  await expect(page.getByRole("link", { name: "8×8 par 3 of 3 stars" })).toBeVisible();
});

test("an unknown level is named, with the real ones on offer @looks", async ({ page }) => {
  await page.goto("#/eight-queens/<b>nine");
  await expect(page.getByText("no level called “<b>nine”")).toBeVisible();
  await page.getByRole("link", { name: /Six Queens/ }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a win by touch, with no scrolling @looks", async ({ page }) => {
    await open(page, "corner");
    await expectNoScrolling(page);
    await play(page, "b5 c8 d6 e3 f7 g2 h4", "tap");
    await expectWin(page, 3);
    await expectNoScrolling(page);
  });

  for (const colorScheme of ["light", "dark"]) {
    test(`axe finds nothing in the ${colorScheme} theme`, { tag: "@looks" }, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await open(page, "four", "a4 c3");
      await expectAccessible(page);
      await play(page, "c3 a4 a2 b4 c1 d3");
      await expectWin(page, 2);
      await expectAccessible(page);
      await button(page, "Levels").click();
      await expectAccessible(page);
    });
  }
});
