/** The page's fixed parts. */

/** @typedef {(type: string, details?: object, event?: Event) => void} Send Tells Python. */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const stage = element("stage");
export const canvas = /** @type {HTMLCanvasElement} */ (element("screen"));

/** The canvas in the device's pixels. */
export function measureStage() {
  const { width, height } = stage.getBoundingClientRect();
  const size = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
  return { size, density: devicePixelRatio };
}

/** @param {() => void} changed Also hears of a zoom, or a move to another monitor. */
export function watchSize(changed) {
  new ResizeObserver(changed).observe(stage);
  const watchDensity = () => {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", () => (changed(), watchDensity()), { once: true });
  };
  watchDensity();
}

/** Whether the page has something of its own over the game, which then gets the keys. */
export const isCovered = () =>
  !element("cover").hidden || document.querySelector("dialog[open]") !== null;
