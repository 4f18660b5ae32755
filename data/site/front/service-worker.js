/** Keeps one whole build for use offline. `xtmines site` puts `PLAN` before this line. */

/* global PLAN */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
/** Also the name of the lock that each page of this build holds. Sites may share an origin. */
const CACHE = `${SCOPE}${PLAN.build}/`;
const PAGE = `${SCOPE}index.html`;
const NAMES = Object.keys(PLAN.files);
/** The game starts without these. */
const EXTRAS = NAMES.filter((name) => /\.(wav|zip|txt|png)$/.test(name));

/** Fails if the host has only part of the build so far. The browser then tries again later. */
async function keepBuild() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(PLAN.build)) throw new Error("the page is of another build");
  const cache = await caches.open(CACHE);
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await keep(NAMES.filter((name) => name.startsWith(PLAN.build) && !EXTRAS.includes(name)));
  // A first visit that is cut short keeps a game that starts. A whole build gives way to no less.
  await (worker.registration.active ? keep(NAMES) : fillIn());
}

const fillIn = () => keep(NAMES).catch(() => {});

/** @param {string[]} names One at a time, since hosts limit bursts. */
async function keep(names) {
  const cache = await caches.open(CACHE);
  for (const name of names) {
    if (await cache.match(name, { ignoreVary: true })) continue;
    // Hosts rework pictures, so the few files outside the build's folder are taken as they come.
    const isInBuild = name.startsWith(PLAN.build);
    const options = isInBuild ? { integrity: PLAN.files[name] } : {};
    const afresh = () => fetch(name, { ...options, cache: "reload" });
    // What the page has just fetched needs no network, however stale the host calls it.
    const asHad = () => fetch(name, { ...options, cache: "force-cache" }).catch(afresh);
    const response = await (isInBuild ? asHad() : afresh());
    if (!response.ok) throw new Error(`${name} is missing`);
    await cache.put(name, response);
  }
}

/** But for those that an open tab still plays, and any that is on its way in. */
async function dropOldBuilds() {
  if (worker.registration.installing || worker.registration.waiting) return;
  const { held = [] } = await navigator.locks.query();
  for (const name of await caches.keys()) {
    const isOurs = name.startsWith(SCOPE) && /^build-\w+\/$/.test(name.slice(SCOPE.length));
    if (isOurs && name !== CACHE && !held.some((lock) => lock.name === name)) {
      await caches.delete(name);
    }
  }
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "");
  const kept = await caches.match(address === SCOPE ? PAGE : address, {
    cacheName: address.startsWith(`${SCOPE}build-`) ? undefined : CACHE,
    ignoreVary: true,
  });
  return kept ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : dropOldBuilds().then(fillIn));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
