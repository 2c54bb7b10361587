import assert from "node:assert/strict";
import { test } from "node:test";
import { exportAll, importAll } from "../../app/storage/backup/file.js";
import { createDice, LONGER, SEED } from "../dice.js";
import { device } from "./device.js";
import { chooseChess } from "./random/chess.js";
import { sampleEngine } from "./random/engine.js";
import { chooseRegions } from "./random/regions.js";

const ACTIONS = 100_000 * LONGER;

test(`${ACTIONS} random actions from seed ${SEED} match a shadow, and survive reloads`, async () => {
  const dice = createDice();
  const counts = {};
  const count = (name) => {
    counts[name] = (counts[name] ?? 0) + 1;
  };
  const player = { dice, shadows: new Map(), count };
  const { openTab, notices } = device();
  const services = { engine: sampleEngine(dice), store: openTab() };
  let open = chooseRegions(player);
  let view = await open(services);

  const actions = {
    play: () => view.act(),
    async reload() {
      const before = view.state();
      services.store = openTab();
      view = await open(services);
      assert.deepEqual(view.state(), before);
    },
    async switch() {
      view.close();
      open = dice.pick([chooseRegions, chooseRegions, chooseChess])(player);
      view = await open(services);
    },
  };
  for (let made = 0; made < ACTIONS; made++) {
    const name = dice.weighted({ play: 96, reload: 2, switch: 2 });
    count(name);
    await actions[name]();
    view.verify();
  }

  assert.deepEqual(notices, []);
  assert.ok(
    Math.min(...Object.values(counts), counts.win, counts["chess win"]) > 50,
    JSON.stringify(counts),
  );
  const file = exportAll(services.store);
  const elsewhere = device().store;
  await importAll(elsewhere, new Blob([file]));
  const games = (text) =>
    Object.entries(JSON.parse(text).entries).filter(([key]) => /^(game|solves)/.test(key));
  assert.deepEqual(games(exportAll(elsewhere)), games(file));
});
