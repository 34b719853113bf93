// The service worker. It keeps a copy of the site, for when there is no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// `serve` fills in these two. A new version makes the browser fetch the whole site again, so files of two builds never mix.
const VERSION = "VERSION";
const FILES = "FILES".split(" ");

const BOTS = "bots.wasm";
const HOME = worker.registration.scope;
// Copies of the site on one origin share the caches. Release 0.2.0 deletes all whose name begins with "jass-".
const CACHE = `jass ${HOME} ${VERSION}`;

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  const keepOne = async (/** @type {string} */ file) => {
    const response = await fetch(file, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    // Some hosts redirect index.html. A browser refuses a redirected response as a page, but takes this copy of it.
    await cache.put(file, new Response(await response.blob(), response));
  };
  await Promise.all(files.map(keepOne));
}

worker.addEventListener("install", (event) => {
  // A first visit works offline without waiting for the bots. An update must not take away those that were there.
  const bots = worker.registration.active ? [BOTS] : [];
  event.waitUntil(keep(["./", ...FILES, ...bots]));
  worker.skipWaiting();
});

// The page says when it has the bots, which are then in the browser's own cache and need no second download.
worker.addEventListener("message", (event) => {
  event.waitUntil(caches.match(BOTS, { cacheName: CACHE }).then((kept) => (kept ? undefined : keep([BOTS]))));
});

worker.addEventListener("activate", (event) => {
  const dropIfOld = async (/** @type {string} */ name) => {
    const isOwn = name.startsWith("jass") && (await caches.match(HOME, { cacheName: name }));
    if (isOwn && name !== CACHE) await caches.delete(name);
  };
  event.waitUntil(caches.keys().then((names) => Promise.all(names.map(dropIfOld))));
});

worker.addEventListener("fetch", (event) => {
  const kept = caches.match(event.request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
