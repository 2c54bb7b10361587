// Keeps one whole release for offline use. `cargo xtask site` puts RELEASE and SIZES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// Other copies of the site may share this origin, each in a folder of its own.
const CACHE_PREFIX = `bezzel ${scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

worker.addEventListener("install", (event) => event.waitUntil(download()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(hear(event.data)));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

/** All or nothing: if any file fails, the browser drops this release and tries again later. */
async function download() {
  const files = await Promise.all([scope, ...Object.keys(SIZES)].map(fetchWhole));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
}

/**
 * During an upload a host may serve a file cut short, or another page in its place.
 * @param {string} path
 */
async function fetchWhole(path) {
  const response = await fetch(path, { cache: "no-cache" });
  const body = await response.clone().blob();
  const whole = path === scope ? (await body.text()).includes(RELEASE) : body.size === SIZES[path];
  if (!response.ok || !whole) throw new Error(`${path} is not yet that of ${RELEASE}`);
  return { path, response };
}

/**
 * A page speaks only for itself, so nothing changes while another tab is open.
 * @param {{ betweenGames?: boolean, running?: string }} news
 */
async function hear({ betweenGames, running }) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => url.startsWith(scope)).length > 1) return;
  if (betweenGames) await worker.skipWaiting();
  if (running?.includes(RELEASE)) await dropOtherReleases();
}

async function dropOtherReleases() {
  const keys = await caches.keys();
  // One of the others may be the next release.
  if (worker.registration.installing || worker.registration.waiting) return;
  const others = keys.filter((key) => key.startsWith(CACHE_PREFIX) && key !== CACHE);
  await Promise.all(others.map((key) => caches.delete(key)));
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  // A release's own files are found in any cache, for a game that began as this one took over.
  const cacheName = address.startsWith(`${scope}release-`) ? undefined : CACHE;
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}
