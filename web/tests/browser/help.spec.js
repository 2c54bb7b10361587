import { button, expect, expectAccessible, PHONE, test } from "./fixtures.js";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

test("help opens from a game, jumps to a section and leads back @looks", async ({ page }) => {
  await page.goto("#/eight-queens");
  await expect(page.getByRole("grid")).toBeVisible();
  await page.getByRole("link", { name: "Help" }).click();
  await button(page, "Questions").click();
  await expect(heading(page, "Questions")).toBeFocused();
  await expect(heading(page, "Must I guess?")).toBeInViewport();
  await page.getByRole("link", { name: "Play Eight Queens" }).click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("Star Battle lists every technique of the engine under its level", async ({ page, ask }) => {
  const { techniques } = await ask({ op: "techniques", vocabulary: "star-battle" });
  expect(techniques.length).toBeGreaterThanOrEqual(7);
  await page.goto("#/help/star-battle");
  for (const { name, level, summary } of techniques) {
    const has = page.getByRole("heading", { name: new RegExp(`^${level}$`, "i") });
    await expect(page.locator(".topic", { has })).toContainText(name + summary);
  }
});

test("when the engine is away, help says so and can try again", { tag: "@server" }, async ({
  page,
}) => {
  await page.route("**/api", (route) => route.abort());
  await page.goto("#/help/star-battle");
  await expect(page.getByRole("article")).toContainText("could not be reached");
  await page.unroute("**/api");
  await button(page, "Try again").click();
  await expect(heading(page, "Medium")).toBeVisible();
});

test("each level's solution is hidden until asked for, and wins that level", async ({ page }) => {
  await page.goto("#/help/eight-queens");
  await expect(page.locator("details")).toHaveCount(7);
  await expect(page.locator("details figure")).toHaveCount(0);
  for (const summary of await page.locator("summary").all()) await summary.click();
  await expect(page.locator("details figure")).toHaveCount(7);
  const solutions = await page.locator("details figcaption").allTextContents();

  await page.goto("#/eight-queens/four");
  for (const solution of solutions) {
    await expect(page.locator(".move-count")).toContainText(/^0 moves/);
    for (const square of solution.split(" ")) {
      await page.getByRole("gridcell", { name: new RegExp(`^${square},`) }).click();
    }
    await expect(heading(page, "Solved")).toBeVisible();
    await page.locator(".message .primary").click();
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const game of ["", "queens", "star-battle", "eight-queens"]) {
    test(`#/help/${game} has diagrams, fits, and passes axe in both themes`, {
      tag: "@looks",
    }, async ({ page }) => {
      await page.goto(`#/help/${game}`);
      await expect(page.locator("figure .mark").first()).toBeVisible();
      await expect(page.getByText("Asking the engine")).toHaveCount(0);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await expectAccessible(page);
      }
    });
  }
});
