// Keeps one copy of the page, so that the game starts at once and with no network.

// Packaging writes the page's hash here. A new page therefore makes a new worker, which the
// browser notices and installs.
const HASH = "PAGE_HASH";

const { scope } = registration;
const PAGE = `${scope}index.html`;
// Other sites may share this origin and its caches.
const CACHE = `tic-tac-toe ${scope}`;
// Every version of the site's page has this near its start, from `head.html`.
const MARK = "tic-tac-toe site";

/** Fails, and leaves the old copy, unless the answer is the very page that was packaged: not an
 * error, a Wi-Fi login or half an upload. The query gets past every cache on the way.
 * @returns {Promise<void>} */
async function keepPage() {
  const response = await fetch(`${PAGE}?${encodeURIComponent(HASH)}`, { integrity: HASH, cache: "no-store" });
  // A copy, since a browser won't open a kept answer that came by a redirect.
  const page = new Response(await response.blob(), { headers: { "Content-Type": "text/html" } });
  await (await caches.open(CACHE)).put(PAGE, page);
}

/** @type {() => Promise<Response | undefined>} */
const keptPage = () => caches.match(PAGE, { cacheName: CACHE });

/** @type {(address: string) => boolean} */
const isGame = (address) => [scope, PAGE].includes(address.split(/[?#]/)[0]);

/** Fails on a redirect to another site, such as a Wi-Fi login. It also renews the browser's own cache.
 * @type {(address: string) => Promise<Response>} */
const askHost = (address) => fetch(address, { mode: "same-origin", cache: "reload" });

/** Whether the owner has removed this worker and put something else in the game's place.
 * @returns {Promise<boolean>} */
async function isTakenDown() {
  const worker = await askHost(location.href);
  if (!worker.redirected && ![404, 410].includes(worker.status)) return false;
  const folder = await askHost(scope);
  const [found, kept] = await Promise.all([folder.text(), (await keptPage())?.text()]);
  // Half an upload is a version of the game's page, or the start of one.
  const isOurs = found.includes(MARK) || kept?.startsWith(found);
  return folder.ok && (folder.redirected || !isOurs);
}

/** A browser never removes a worker by itself, so the game would hide whatever comes after it.
 * @returns {Promise<void>} */
async function leaveIfTakenDown() {
  if (!(await isTakenDown().catch(() => false))) return;
  await Promise.allSettled([askHost(PAGE), caches.delete(CACHE)]);
  await registration.unregister();
}

/** @type {(event: FetchEvent) => Promise<Response>} */
async function answer(event) {
  const page = await keptPage();
  event.waitUntil(Promise.allSettled([page ?? keepPage(), leaveIfTakenDown()]));
  return page ?? fetch(event.request);
}

/** @type {(tab: Client) => Promise<void>} */
async function tellWhetherKept(tab) {
  tab.postMessage(isGame(tab.url) && (await keptPage()) ? "kept" : "not kept");
}

// The page is one file and needs no other, so a new worker can take over at once.
addEventListener("install", (event) => event.waitUntil(keepPage().then(() => skipWaiting())));

addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && isGame(event.request.url)) event.respondWith(answer(event));
});

addEventListener("message", (event) => event.waitUntil(tellWhetherKept(event.source)));
