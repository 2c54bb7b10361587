import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "../../app/engine/client.js";
import { httpTransport } from "../../app/engine/http.js";
import { workerTransport } from "../../app/engine/workers.js";

/** An engine whose server answers in the given pieces. */
function answering(t, ...chunks) {
  const encoded = chunks.map((chunk) => new TextEncoder().encode(chunk));
  t.mock.method(globalThis, "fetch", async () => new Response(ReadableStream.from(encoded)));
  const contacts = [];
  return { contacts, engine: createEngine(httpTransport, (reached) => contacts.push(reached)) };
}

test("progress and the result are read however the lines are cut", async (t) => {
  const { engine } = answering(
    t,
    '{"progress":0.25}\n{"prog',
    'ress":0.5}\n{"ok":',
    '{"level":"easy"}}\n',
  );
  const progress = [];
  const result = await engine.call({}, { onProgress: (fraction) => progress.push(fraction) });
  assert.deepEqual([progress, result], [[0.25, 0.5], { level: "easy" }]);
});

test("a refusal keeps its code and words, and shows that the engine is there", async (t) => {
  const { engine, contacts } = answering(t, '{"error":{"code":"busy","message":"Too busy."}}');
  await assert.rejects(engine.call({}), { code: "busy", message: "Too busy." });
  assert.deepEqual(contacts, [true]);
});

test("an answer that breaks off means that the engine is gone", async (t) => {
  const { engine, contacts } = answering(t, '{"progress":0.5}\n');
  await assert.rejects(engine.call({}), { code: "unreachable" });
  assert.deepEqual(contacts, [false]);
});

test("a cancelled call gives no result and raises no alarm", async (t) => {
  const { engine, contacts } = answering(t, '{"ok":{}}\n');
  await assert.rejects(engine.call({}, { signal: AbortSignal.abort() }), { code: "cancelled" });
  assert.deepEqual(contacts, []);
});

test("a call to the workers that is cancelled before it starts fails as cancelled", async () => {
  globalThis.Worker = EventTarget;
  const engine = createEngine(workerTransport("engine-worker.js"), assert.fail);
  const call = engine.call({ op: "techniques" }, { signal: AbortSignal.abort() });
  await assert.rejects(call, { code: "cancelled" });
});
