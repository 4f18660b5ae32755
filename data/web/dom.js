// Finding elements, and filling them with text that can never become markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function typed(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${selector}`);
}

/** @param {string} selector @param {ParentNode} [within] */
export const one = (selector, within) => typed(selector, HTMLElement, within);

/** @param {string} selector */
export const input = (selector) => typed(selector, HTMLInputElement);

/** @param {string} selector */
export const all = (selector) =>
  [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/** @param {string} selector @param {(button: HTMLElement) => void} action */
export function onClick(selector, action) {
  for (const each of all(selector)) each.addEventListener("click", () => action(each));
}

/** @param {string} selector @param {() => void} action */
export function onSubmit(selector, action) {
  one(selector).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** @param {string} selector @param {unknown} isShown */
export function show(selector, isShown) {
  for (const each of all(selector)) each.hidden = !isShown;
}

/** @param {string} selector @param {unknown} isEnabled */
export function enable(selector, isEnabled) {
  for (const each of all(selector)) each.toggleAttribute("disabled", !isEnabled);
}

/**
 * Only a change is written, or a screen reader would say it again.
 * @param {string | HTMLElement} where
 * @param {string} text
 */
export function write(where, text) {
  for (const each of typeof where === "string" ? all(where) : [where]) {
    if (each.textContent !== text) each.textContent = text;
  }
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {number} width @param {number} height */
export const newPen = (width, height) =>
  penOf(Object.assign(document.createElement("canvas"), { width, height }));
