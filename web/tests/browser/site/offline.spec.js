import { stripedBoard } from "../../samples.js";
import { button, expect, test } from "../fixtures.js";
import { expectMarks, lineOnScreen, notices, openGame, pressKeys } from "../play.js";
import { untilInstalled } from "./visits.js";

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit everything works with the host stopped", async ({ page, host }) => {
    test.slow();
    // Otherwise the browser's own cache could stand in for the service worker's.
    host.cacheControl = "no-store";
    await page.goto("");
    await untilInstalled(page);
    host.stop();
    await page.goto("about:blank");

    for (const game of ["queens", "star-battle"]) {
      await openGame(page, game);
      await page.reload();
      await expect(page.getByRole("grid")).toBeVisible();
      const line = await lineOnScreen(page);
      await button(page, "New").click();
      await expect.poll(() => lineOnScreen(page)).not.toBe(line);
      await button(page, "Hint").click();
      await expect(button(page, "Why?")).toBeVisible();
      await pressKeys(page, "Escape q");
      await page.reload();
      await expectMarks(page, "Q");
    }
    await page.goto("index.html?from=a-link#/eight-queens");
    await button(page, "Hint").click();
    await expect(page.locator(".message")).toContainText(/way/);
    await page.goto("#/help/star-battle");
    await expect(page.getByRole("heading", { name: "Master", exact: true })).toBeVisible();
    await page.goto("");
    await expect(page.getByRole("link", { name: /Resume/ })).toHaveCount(2);
    for (const route of ["learn/confined/drill", "daily/queens", `queens/${stripedBoard(12)}`]) {
      await page.goto("#/records");
      await expect(page.getByRole("heading", { name: "Records" }).first()).toBeVisible();
      await page.goto(`#/${route}`);
      await expect(page.getByRole("grid").first()).toBeVisible();
    }
    await expect(notices(page)).toBeEmpty();
  });

  test("Chromium finds the site installable", async ({ playwright, launchOptions, baseURL }) => {
    // Nothing is installable in a private window, which is what other tests have.
    const context = await playwright.chromium.launchPersistentContext("", {
      ...launchOptions,
      channel: "chromium",
    });
    const page = await context.newPage();
    await page.goto(baseURL);
    const browser = await context.newCDPSession(page);
    const { errors, manifest } = await browser.send("Page.getAppManifest");
    const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
    await context.close();
    expect([...errors, ...installabilityErrors]).toEqual([]);
    expect(manifest).toMatchObject({ name: "Bezzel", startUrl: baseURL, scope: baseURL });
  });
});
