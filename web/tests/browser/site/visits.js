import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SITE } from "../../host.js";

export const builtRelease = () => readdirSync(SITE).find((name) => name.startsWith("release-"));

export const NEXT_RELEASE = "release-0123456789abcdef";

/**
 * Makes a build from this one, under the release's name. Like a real upload, it has none of the old
 * files. Its service worker stores only the files that match, since storing all takes seconds.
 */
export function deriveBuild(folder, release, stored) {
  cpSync(SITE, folder, { recursive: true });
  renameSync(join(folder, builtRelease()), join(folder, release));
  for (const name of ["index.html", "manifest.json", "service-worker.js"]) {
    const path = join(folder, name);
    writeFileSync(path, readFileSync(path, "utf8").replaceAll(builtRelease(), release));
  }
  const worker = join(folder, "service-worker.js");
  const shorten = (sizes) =>
    JSON.stringify(
      Object.fromEntries(Object.entries(JSON.parse(sizes)).filter(([path]) => stored.test(path))),
    );
  writeFileSync(worker, readFileSync(worker, "utf8").replace(/(?<=SIZES = ){.*}/, shorten));
  return folder;
}

export const untilInstalled = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** Sends requests through the site's own transport, in a pool of workers apart from the page's. */
export const openTransport = (page) =>
  page.evaluateHandle(async () => {
    const script = new URL(document.querySelector("[name=bezzel-worker]").content, location.href);
    const { workerTransport } = await import(new URL("../engine/workers.js", script));
    return workerTransport(script.href);
  });
