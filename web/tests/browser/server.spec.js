import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test as base, button, expect } from "./fixtures.js";
import { chooser, expectMarks, lineOnScreen, notices, openGame, pressKeys } from "./play.js";

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

/** A server of the test's own, which it may kill and start again on the same port. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  server: async ({}, use) => {
    const port = await freePort();
    const url = `http://127.0.0.1:${port}/`;
    const binary = process.env.BEZZEL_BIN ?? "../target/debug/bezzel";
    let child;
    async function start() {
      child = spawn(binary, ["play", "--no-open", "--port", `${port}`], { stdio: "ignore" });
      await expect(() => fetch(`${url}health`)).toPass();
    }
    const kill = () => child.kill("SIGKILL") && once(child, "exit");
    await start();
    await use({ url, start, kill });
    await kill();
  },
  baseURL: ({ server }, use) => use(server.url),
});

test("a server killed mid-search loses no move, and is found again @server", async ({
  page,
  server,
}) => {
  await openGame(page, "star-battle");
  await pressKeys(page, "q");
  const line = await lineOnScreen(page);
  // The page asks for an 8×8 board, and the server is set a search that outlasts the test.
  await page.route("**/api", (route) => {
    const slow = { ...route.request().postDataJSON(), size: 25, stars: 6, level: "master" };
    return route.continue({ postData: { ...slow, seed: "1" } });
  });
  await chooser(page).click();
  await page.getByRole("radio", { name: /^Medium/ }).check();
  await button(page, "Play").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /./);
  await server.kill();
  await page.unrouteAll();

  await expect(notices(page)).toContainText("not answering");
  await button(page, "Back to my board").click();
  await pressKeys(page, "d x");
  await server.start();
  await button(page, "Hint").click();
  await expect(notices(page)).toBeEmpty();
  await page.reload();
  await expectMarks(page, "Qx.");
  expect(await lineOnScreen(page)).toBe(line);
});
