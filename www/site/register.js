// Only the hosted site has this. It installs the worker, and keeps asking for a newer one.

/** @returns {Promise<void>} */
async function keepForOffline() {
  const { serviceWorker } = navigator;
  // WebKit would show the first visit's page again from memory, even after an update. Loading the
  // same address as an image makes it forget that page.
  if (!serviceWorker.controller) new Image().src = location.href;

  serviceWorker.onmessage = ({ data }) => {
    document.getElementById("offline").hidden = data !== "kept";
  };
  // First, or `ready` could be the worker of another site, in a folder above.
  const registration = await serviceWorker.register("service-worker.js");
  await Promise.all([
    registration.update(),
    serviceWorker.ready.then(({ active }) => active.postMessage("Is this page kept?")),
  ]);
}

/** With no network, or where workers are forbidden, the game plays all the same.
 * @type {() => Promise<void>} */
const tryToKeep = () => keepForOffline().catch(() => {});

// A little after the page has arrived, so that on a slow phone it doesn't hold up the first move.
addEventListener("load", () => setTimeout(tryToKeep, 400));
// An installed game may stay open for days.
document.addEventListener("visibilitychange", () => document.hidden || tryToKeep());
