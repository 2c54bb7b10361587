import assert from "node:assert/strict";
import { test } from "node:test";
import { EngineError } from "../../app/engine/client.js";
import { latestOnly } from "../../app/engine/latest.js";

function listen(requests, heard, name, work) {
  const tell = (what) => () => heard.push(`${name} ${what}`);
  return requests.run({ work, done: tell("done"), failed: tell("failed"), slow: tell("slow") });
}

const refuse = () => Promise.reject(new EngineError("busy", "Busy."));

test("only the latest request is heard of, whether it ends well or badly", async () => {
  for (const [last, ending] of [
    [async () => {}, "done"],
    [refuse, "failed"],
  ]) {
    const [requests, heard] = [latestOnly(), []];
    const works = [async () => {}, refuse, last];
    await Promise.all(works.map((work, index) => listen(requests, heard, index, work)));
    assert.deepEqual(heard, [`2 ${ending}`]);
  }
});

test("a long wait is mentioned, but not once the view is left", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const [leaving, heard] = [new AbortController(), []];
  const requests = latestOnly(leaving.signal);
  listen(requests, heard, "first", () => new Promise(() => {}));
  context.mock.timers.runAll();
  listen(requests, heard, "second", () => new Promise(() => {}));
  leaving.abort();
  context.mock.timers.runAll();
  assert.deepEqual(heard, ["first slow"]);
});

test("a bug is not passed off as the engine's failure", async () => {
  const work = () => Promise.reject(new TypeError("a bug"));
  await assert.rejects(listen(latestOnly(), [], "", work), TypeError);
});
