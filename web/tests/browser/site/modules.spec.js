import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { LARGEST_SMALL_BOARD } from "../../../app/engine/limits.js";
import { SITE } from "../../host.js";
import { stripedBoard } from "../../samples.js";
import { button, expect, test } from "../fixtures.js";
import { notices, openGame, openPuzzle } from "../play.js";
import { builtRelease, openTransport } from "./visits.js";

/** The modules that the host has been asked for. */
const modulesSent = (host) =>
  new Set(host.sent.flatMap(({ path }) => /(\w+)\/engine_bg\.wasm$/.exec(path)?.[1] ?? []));

/** Leaves the requests for all later modules unanswered. */
const holdLaterModules = (context) => context.route(/\/site\/(medium|full)\//, () => {});

test("a first visit fetches under 400 KB before a board can be played", async ({
  page,
  context,
  host,
}) => {
  await holdLaterModules(context);
  await page.goto("");
  await page
    .getByRole("link", { name: /^Queens/ })
    .first()
    .click();
  await expect(page.getByRole("grid")).toBeVisible();
  const byKind = {};
  for (const { path, bytes } of host.sent) {
    byKind[extname(path)] = (byKind[extname(path)] ?? 0) + bytes;
  }
  const total = host.sent.reduce((sum, file) => sum + file.bytes, 0);
  console.log(`A first visit fetches ${total} bytes: ${JSON.stringify(byKind)}`);
  expect(modulesSent(host)).toEqual(new Set(["small"]));
  expect(total).toBeLessThan(400_000);
});

test("a link opens with the small module alone", async ({ page, context }) => {
  await holdLaterModules(context);
  await openPuzzle(page);
  await expect(notices(page)).toBeEmpty();
});

test("the small module holds no catalogue", () => {
  const hasCatalogue = (module) =>
    readFileSync(join(SITE, builtRelease(), `site/${module}/engine_bg.wasm`)).includes("-pieces =");
  expect(["small", "medium"].map(hasCatalogue)).toEqual([false, true]);
});

test("what a hint needs loads unasked after the first board, and no more", async ({
  page,
  host,
}) => {
  await page.goto("");
  await expect.poll(() => modulesSent(host)).toEqual(new Set(["small"]));
  await openGame(page, "queens");
  await expect.poll(() => modulesSent(host)).toContain("medium");
  await button(page, "Hint").click();
  await expect(button(page, "Why?")).toBeVisible();
  expect(modulesSent(host)).toEqual(new Set(["small", "medium"]));
});

/** A request of each kind that searches a board, for one of this size. */
function requestsAbout(size) {
  const puzzle = stripedBoard(size);
  const position = { puzzle, placed: [], dots: [], vocabulary: "queens" };
  const recipe = { size, stars: 1, level: "easy", seed: "1" };
  return [
    { op: "generate", ...recipe },
    { op: "finish", ...recipe, locked: [] },
    ...["solve", "grade", "inspect", "explain", "hint"].map((op) => ({ op, ...position })),
    { op: "tweaks", puzzle: `${size}x${size}/${Math.ceil(size / 2)}/${puzzle.split("/")[2]}` },
    { op: "judge", ...position, technique: "last-spots", cell: "r1c1", mark: "star" },
    { op: "read", text: `${size}x1.${puzzle.split("/")[2]}\n5x5/1/A`, stars: null },
  ];
}

const WITHOUT_THE_FULL_MODULE = [
  ...requestsAbout(LARGEST_SMALL_BOARD),
  { op: "grade", puzzle: "5x5/1/A" },
  { op: "generate", size: 6, stars: 2, level: "hard", seed: "1" },
  { op: "generate", size: 99, stars: 1, level: "hard", seed: "1" },
  { op: "write", puzzle: stripedBoard(20), format: "puzzlink", placed: [], dots: [] },
  { op: "nqueens-recipe", size: 100 },
];

test("a request is passed on to the first module that can answer it", async ({
  page,
  host,
  request: server,
}, { project }) => {
  test.slow();
  await page.goto("");
  const transport = await openTransport(page);
  async function expectNativeReplies(requests) {
    for (const data of requests) {
      const lines = await (await server.post(`${project.use.baseURL}api`, { data })).text();
      const reply = await transport.evaluate((send, request) => send(request, {}), data);
      expect(reply, JSON.stringify(data)).toEqual(JSON.parse(lines.trim().split("\n").at(-1)));
    }
  }
  await expectNativeReplies(WITHOUT_THE_FULL_MODULE);
  expect(modulesSent(host)).not.toContain("full");
  await expectNativeReplies(requestsAbout(LARGEST_SMALL_BOARD + 1));
  expect(modulesSent(host)).toContain("full");
});
