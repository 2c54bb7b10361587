import { ROUTES } from "./routes.js";
import { forgetAnnouncements } from "./ui/announcer.js";
import { deadEnd, notLoaded } from "./ui/dead-end.js";
import { closeDialogs } from "./ui/dialog.js";

/** @import { Route, Services } from "./routes.js" */

/** The first board and the first moves have the browser to themselves. */
const PRELOAD_DELAY = 4000;

/**
 * Shows the view that the address names, now and whenever the address changes.
 * @param {HTMLElement} container
 * @param {Services} services
 * @param {(route: Route) => void} onRoute
 */
export function startRouter(container, services, onRoute) {
  let unmount = () => {};
  let latestVisit = 0;

  async function visit() {
    const thisVisit = ++latestVisit;
    forgetAnnouncements();
    const { name, rest } = readAddress(location.hash);
    const route = ROUTES.find((candidate) => candidate.name === name);
    container.ariaBusy = "true";
    const view = await route?.load().catch(() => null);
    if (thisVisit !== latestVisit) return;

    container.ariaBusy = null;
    closeDialogs();
    unmount();
    unmount = () => {};
    container.replaceChildren();
    scrollTo(0, 0);
    if (thisVisit > 1) container.focus({ preventScroll: true });
    document.title = route?.name ? `${route.title} · Bezzel` : "Bezzel";
    onRoute(route ?? ROUTES[0]);

    if (view) unmount = view.mount(container, { ...services, name, rest });
    else if (route) container.append(notLoaded());
    else container.append(deadEnd("No such page", `Bezzel has nothing called “${name}”.`));
  }

  addEventListener("hashchange", visit);
  return visit();
}

/** With every view in memory, the whole page can still be walked after the server has gone. */
export function preloadViews() {
  setTimeout(() => Promise.allSettled(ROUTES.map((route) => route.load())), PRELOAD_DELAY);
}

/** @param {string} hash */
function readAddress(hash) {
  let path = hash.replace(/^#\/?/, "");
  try {
    path = decodeURIComponent(path);
  } catch {
    // A stray "%" stays as it is, for the view to refuse in its own words.
  }
  const [name, ...rest] = path.trim().replace(/\/$/, "").split("/");
  return { name, rest: rest.join("/") };
}
