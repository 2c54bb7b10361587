import { SIX } from "../samples.js";
import { saveWith } from "../unit/device.js";
import { button, expect, test } from "./fixtures.js";

const MARKUP = `"'><img class=planted src=x>`;

const view = (page) => page.locator("#view");

async function expectAsText(page, text = MARKUP) {
  await expect(view(page)).toContainText(text, { ignoreCase: true });
  await expect(page.locator(".planted")).toHaveCount(0);
}

const chooseFile = (page, name, text) =>
  page
    .locator("[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

const recordsFile = (entries) => JSON.stringify({ format: "bezzel-records", version: 1, entries });

test.describe("text from elsewhere", { tag: "@looks" }, () => {
  test("stays text in any address", async ({ page }) => {
    const echoing = ["", "daily/", "daily/queens/", "eight-queens/", "learn/"];
    const others = ["queens/", "editor/", "print/queens/", "review/", "help/"];
    for (const start of [...echoing, ...others, "eight-queens/completions/8/"]) {
      await page.goto(`#/${start}${encodeURIComponent(MARKUP)}`);
      await expect(view(page).getByRole("heading").first()).toBeAttached();
      await expectAsText(page, echoing.includes(start) ? MARKUP : "");
      await view(page).evaluate((element) => element.replaceChildren());
    }
  });

  test("stays text in files, their names and imported records", async ({ page }) => {
    await page.goto("#/open");
    await chooseFile(page, MARKUP, MARKUP);
    await expectAsText(page);

    await page.goto("#/records");
    await expect(button(page, "Export")).toBeVisible();
    await chooseFile(page, MARKUP, recordsFile({ [MARKUP]: 1 }));
    await expectAsText(page, `${MARKUP} was not imported. It has an entry “${MARKUP}”`);

    const solve = ["000000000000", "queens", null, "2026-01-01T08:00:00", 6, 1, MARKUP, 9, {}];
    const entries = {
      "solves/0": [solve],
      [`game/queens/link/${SIX.line}/${MARKUP}`]: { ...saveWith([0]), level: MARKUP },
    };
    await chooseFile(page, "mine.json", recordsFile(entries));
    await expectAsText(page, `6×6 ${MARKUP}`);
    await page.getByRole("link", { name: MARKUP }).click();
    await expect(page.getByRole("grid")).toBeVisible();
    await expectAsText(page);
  });

  test("is refused in a link of a million characters", async ({ page }) => {
    await page.goto("");
    await page.evaluate(() => location.assign(`#/queens/${"A/".repeat(500_000)}`));
    await expect(view(page)).toContainText("over 8,000 characters");
  });
});
