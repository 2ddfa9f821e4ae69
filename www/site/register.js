// Only the hosted site has this. It installs the worker, and asks on each visit for a newer one.

/** @returns {void} */
function keepForOffline() {
  // WebKit would show the first visit's page again from memory, even after an update. Loading the
  // same address as an image makes it forget that page.
  if (!navigator.serviceWorker?.controller) new Image().src = location.href;
  navigator.serviceWorker
    ?.register("service-worker.js")
    .then((registration) => registration.update())
    // With no network there is no update, and the game plays all the same.
    .catch(() => {});
}

// A little after the page has arrived, so that on a slow phone it doesn't hold up the first move.
addEventListener("load", () => setTimeout(keepForOffline, 400));
