/**
 * Seconds on a clock that the page and the worker share.
 * @param {number} stamp An event's `timeStamp`.
 */
export const seconds = (stamp = performance.now()) => (origin + stamp) / 1000;

let origin = 0;

/**
 * For the worker, whose clock began later than the page's.
 * @param {number} pageTime The page's `performance.now()`.
 * @param {number} wallTime `Date.now()` at that moment.
 */
export function followPage(pageTime, wallTime) {
  origin = pageTime + (Date.now() - wallTime) - performance.now();
}
