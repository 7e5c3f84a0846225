// The service worker. `site/writing.py` puts `SITE` before it: the version, and its files. A version is used
// only once all of it is kept, and is thrown away only when no tab has it open.

/** @type {any} */
const worker = self;
/** @type {{version: string, files: string[]}} */
// @ts-expect-error: see above
const { version, files } = SITE;
const HOME = new URL(".", location.href);
const PREFIX = `bookgen:${HOME.pathname} `;

/** The templates' pictures are kept only in this browser's language. @param {string} file */
function isWanted(file) {
  const codes = [...navigator.languages, "en"].map((tag) => tag.split("-")[0].toLowerCase());
  const own = codes.find((code) => files.includes(`${version}/start/${code}/hello.bin`));
  return !file.includes("/start/") || file.endsWith("/hello.bin") || file.includes(`/start/${own}/`);
}

async function keepAll() {
  const cache = await caches.open(PREFIX + version);
  const kept = new Set((await cache.keys()).map((request) => request.url));
  await cache.addAll(files.filter((file) => isWanted(file) && !kept.has(new URL(file, HOME).href)));
  const page = await (await fetch(HOME, { cache: "reload" })).text();
  if (!page.includes(version)) throw new Error("the host has only a part of this version");
  await cache.put(HOME, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await worker.skipWaiting();
}

async function tidy() {
  const { held = [] } = await navigator.locks.query();
  if (worker.registration.installing || worker.registration.waiting) return;
  const wanted = [PREFIX + version, ...held.map((lock) => lock.name)];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !wanted.includes(name)) await caches.delete(name);
  }
}

/** @param {Request} request */
async function respond(request) {
  const isPage = [HOME.pathname, `${HOME.pathname}index.html`].includes(new URL(request.url).pathname);
  const kept = await (isPage
    ? caches.match(HOME, { cacheName: PREFIX + version })
    : caches.match(request, { ignoreVary: true }));
  return kept ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(tidy());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));
