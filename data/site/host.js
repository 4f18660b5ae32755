/** What Python may ask of the worker. `xtmines/platform/browser/host.py` describes it. */

import { seconds } from "./clock.js";
import { measure, paper } from "./lettering.js";

/** @type {Map<string, ArrayBuffer>} */
const fetched = new Map();

/**
 * So that `download` need not wait, or need a network that has gone by then.
 * @param {string} name
 */
export async function fetchAhead(name) {
  if (fetched.has(name)) return;
  const response = await fetch(new URL(name, import.meta.url));
  if (response.ok) fetched.set(name, await response.arrayBuffer());
}

/** @param {string} name */
function fetchAndWait(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(name, import.meta.url), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}

/**
 * @param {any} pyodide
 * @param {import("./graphics.js").Graphics} graphics
 * @param {() => void} stop
 */
export function makeHost(pyodide, graphics, stop) {
  return {
    graphics,
    measure,
    paper,
    stop,
    now: () => seconds(),
    tell: (/** @type {string} */ message) => postMessage(JSON.parse(message)),
    /** @type {(name: string, path: string) => boolean} */
    download(name, path) {
      const content = fetched.get(name) ?? fetchAndWait(name);
      if (content) pyodide.FS.writeFile(path, new Uint8Array(content), { canOwn: true });
      return Boolean(content);
    },
  };
}
