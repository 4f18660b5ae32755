/** Keeps one whole build for use offline. `xtmines site` puts `PLAN` before this line. */

/* global PLAN */
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
/** Also the name of the lock that each page of this build holds. Sites may share an origin. */
const CACHE = `${SCOPE}${PLAN.build}/`;
const PAGE = `${SCOPE}index.html`;

/** Fails if the host has only part of the build so far. The browser then tries again later. */
async function keepBuild() {
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(PLAN.build)) throw new Error("the page is of another build");
  const cache = await caches.open(CACHE);
  // One at a time, since hosts limit bursts.
  for (const [name, integrity] of Object.entries(PLAN.files)) {
    // Hosts rework pictures, so the few files outside the build's folder are taken as they come.
    const isInBuild = name.startsWith(PLAN.build);
    const options = isInBuild ? { integrity } : {};
    const afresh = () => fetch(name, { ...options, cache: "reload" });
    const response = await (isInBuild ? fetch(name, options).catch(afresh) : afresh());
    if (!response.ok) throw new Error(`${name} is missing`);
    await cache.put(name, response);
  }
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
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
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : dropOldBuilds());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
