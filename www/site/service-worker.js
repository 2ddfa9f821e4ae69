// Keeps one copy of the page, so that the game starts at once and with no network.

// Packaging writes the page's hash here. A new page therefore makes a new worker, which the
// browser notices and installs.
const HASH = "PAGE_HASH";

const { scope } = registration;
const PAGE = `${scope}index.html`;
// Other sites may share this origin and its caches.
const CACHE = `tic-tac-toe ${scope}`;

/** Fails, and leaves the old copy, unless the answer is the very page that was packaged: not an
 * error, a Wi-Fi login or half an upload. The query gets past every cache on the way.
 * @returns {Promise<void>} */
async function keepPage() {
  const response = await fetch(`${PAGE}?${encodeURIComponent(HASH)}`, { integrity: HASH, cache: "no-store" });
  // A copy, since a browser won't open a kept answer that came by a redirect.
  const page = new Response(await response.blob(), { headers: { "Content-Type": "text/html" } });
  await (await caches.open(CACHE)).put(PAGE, page);
}

/** @type {(event: FetchEvent) => Promise<Response>} */
async function keptPage(event) {
  const page = await caches.match(PAGE, { cacheName: CACHE });
  if (!page) event.waitUntil(keepPage());
  return page ?? fetch(event.request);
}

// The page is one file and needs no other, so a new worker can take over at once.
addEventListener("install", (event) => event.waitUntil(keepPage().then(() => skipWaiting())));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isGame = event.request.mode === "navigate" && [scope, PAGE].includes(origin + pathname);
  if (isGame) event.respondWith(keptPage(event));
});
