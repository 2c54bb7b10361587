// Keeps one whole release for offline use. `cargo xtask site` puts RELEASE and FILES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other copies of the site may share this origin, each in a folder of its own.
const CACHE_PREFIX = `bezzel ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", (event) => event.waitUntil(activateIfAlone()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

/** All or nothing: if any file fails, the browser drops this release and tries again later. */
async function download() {
  const page = await fetch(scope, { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE)) throw new Error("half-published release");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(scope, page);
}

async function takeOver() {
  const old = (await caches.keys()).filter((key) => key.startsWith(CACHE_PREFIX) && key !== CACHE);
  await Promise.all(old.map((key) => caches.delete(key)));
  await worker.clients.claim();
}

/** A page asks for this when it is between games. Another tab may not be. */
async function activateIfAlone() {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length <= 1) await worker.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return kept ?? fetch(request);
}
