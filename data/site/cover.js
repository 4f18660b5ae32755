/** What the page shows when the game cannot: progress, that Python is busy, and failures. */

import { element } from "./page.js";

/** Milliseconds. */
const BEFORE_BUSY = 250;
/** @type {Record<string, string>} */
const TROUBLES = {
  network: "The game could not be fetched. Check the connection.",
  old: "This browser is too old for the game. Update it, or try a new Firefox or Chrome.",
  graphics: "This browser cannot draw the game. It needs WebGL 2, which is missing or turned off.",
  lost: "The browser took the game's picture away. Load it again, and go on from your last move.",
  crash: "The game stopped on an unexpected error. Load it again, and go on from your last move.",
};

const progress = /** @type {HTMLProgressElement} */ (element("progress"));
let busyTimer = 0;

/** @param {number} share Of the download. */
export function showProgress(share) {
  if (progress.hidden) return;
  element("words").textContent = share < 1 ? `Loading… ${Math.floor(100 * share)}%` : "Starting…";
  if (share < 1) progress.value = share;
  else progress.removeAttribute("value");
}

export function uncover() {
  element("cover").hidden = true;
}

/**
 * @param {string} trouble
 * @param {string} detail For a bug report.
 */
export function showTrouble(trouble, detail = "") {
  setBusy(false);
  element("words").textContent = TROUBLES[trouble];
  element("detail").textContent = detail.slice(0, 200);
  progress.hidden = true;
  element("cover").hidden = element("again").hidden = false;
  element("again").focus();
}

/** @param {boolean} isBusy */
export function setBusy(isBusy) {
  clearTimeout(busyTimer);
  const sign = element("busy");
  if (isBusy) busyTimer = setTimeout(() => (sign.hidden = false), BEFORE_BUSY);
  else if (!sign.hidden) sign.hidden = true;
}
