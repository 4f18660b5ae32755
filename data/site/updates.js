/** The service worker, which keeps the game for use offline, and brings new builds. */

const BUILD = new URL(".", import.meta.url).href;
/** Milliseconds. */
const BETWEEN_CHECKS = 30 * 60 * 1000;
const LONGEST_HANDOVER = 3000;

/** @type {ServiceWorkerContainer | undefined} A private window may have none. */
const container = navigator.serviceWorker;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** While this lock is held, the service worker keeps this build's files. */
export function holdBuild() {
  navigator.locks?.request(BUILD, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

/**
 * A build that waits from an earlier visit comes in while the page loads, and not at the title.
 * @param {() => boolean} isLoading
 */
export async function takeWaitingBuild(isLoading) {
  const waiting = container?.controller && (await container.getRegistration())?.waiting;
  if (!waiting) return;
  container.addEventListener("controllerchange", () => isLoading() && location.reload());
  waiting.postMessage("take over");
}

/**
 * Called once the title is up, so that nothing is fetched twice or ahead of it.
 * @param {() => void} outdated Called when a whole new build is ready.
 */
export function watchForBuilds(outdated) {
  if (!container) return;
  let hadKeeper = container.controller !== null;
  container.addEventListener("controllerchange", () => {
    if (hadKeeper) outdated(); // Another tab let it take over.
    hadKeeper = true;
  });
  const look = () => {
    if (registration?.waiting && registration.active) outdated();
    registration?.installing?.addEventListener("statechange", look, { once: true });
  };
  const ask = async () => {
    // Each time, since a browser forgets a service worker whose first download failed.
    registration = await container.register("service-worker.js");
    registration.onupdatefound = look;
    look();
    // A busy service worker would keep the next one waiting.
    if (!registration.waiting) registration.active?.postMessage("tidy");
    if (!document.hidden) await registration.update();
  };
  const check = () => ask().catch(() => {});
  check();
  setInterval(check, BETWEEN_CHECKS);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}

/** Loads the page again, as the new build if one waits. */
export function startAfresh() {
  if (!registration?.waiting) return location.reload();
  container?.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
  setTimeout(() => location.reload(), LONGEST_HANDOVER);
}
