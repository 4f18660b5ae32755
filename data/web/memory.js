// What the browser keeps. Storage may be forbidden or full.

export const PREFIX = "xtmines-1-";

/**
 * @template T
 * @param {string} key
 * @param {T} usual
 * @param {"localStorage" | "sessionStorage"} store
 * @returns {T}
 */
export function recall(key, usual, store = "localStorage") {
  try {
    const value = JSON.parse(window[store].getItem(PREFIX + key) ?? "");
    return value.constructor === Object(usual).constructor ? value : usual;
  } catch {
    return usual;
  }
}

/** @param {string} key @param {unknown} value @param {"localStorage" | "sessionStorage"} store */
export function remember(key, value, store = "localStorage") {
  try {
    window[store].setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The duel goes on, and only a reload would lose the seat.
  }
}
