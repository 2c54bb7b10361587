// Installs the site for offline use, and moves to a new release only on the home page.

/** The download waits this long, so that it does not slow the first board. */
const HEAD_START = 1500;

const isBetweenGames = () =>
  /^(#\/?)?$/.test(location.hash) && !document.querySelector("dialog[open]");

async function keepUpToDate() {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register("service-worker.js");
  let asked = false;

  function moveOnIfIdle() {
    if (!registration.waiting || !serviceWorker.controller || !isBetweenGames()) return;
    asked = true;
    registration.waiting.postMessage("between games");
  }

  const watchDownload = () => registration.installing?.addEventListener("statechange", moveOnIfIdle);
  serviceWorker.addEventListener("controllerchange", () => asked && location.reload());
  registration.addEventListener("updatefound", watchDownload);
  addEventListener("hashchange", moveOnIfIdle);
  // An installed app can stay open for weeks without a page load to prompt the check.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  watchDownload();
  moveOnIfIdle();
}

// Without a service worker, as on plain HTTP, the site still works while there is a network.
if ("serviceWorker" in navigator) {
  const delay = navigator.serviceWorker.controller ? 0 : HEAD_START;
  setTimeout(() => keepUpToDate().catch(() => {}), delay);
}
