// The worker's side of storage: a home that outlives the tab, and files to and from the page.

import { HEADER, PUT, encode, replay } from "./storage-format.js";
import { CACHE, HOME, Home } from "./storage-home.js";
import { Log, NewerLog, isFull, openHandle, put, readAll } from "./storage-log.js";

/**
 * @typedef {import("./storage-format.js").Files} Files
 * @typedef {"" | "none" | "full" | "newer" | "damaged"} Trouble
 */

/** Milliseconds without a change, after which the log is compacted and the cache is kept. */
const QUIET = 2000;
const PICKED = "/tmp/picked";

/**
 * Call it before the game is imported. With no storage to be had, the home takes no file.
 * @param {any} pyodide
 * @param {MessagePort} port From `claimGame`.
 */
export async function mountStorage(pyodide, port) {
  const { FS, ERRNO_CODES } = pyodide;
  const hasLock = await new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data.hasLock);
  });
  const receive = connectPicker(pyodide, port);
  port.onmessage = ({ data }) => receive(data.name, data.bytes);
  const { folder, log, files, trouble } = await openStorage(hasLock);
  let isBehind = false;

  /** @param {(opened: Log) => void} write */
  function withLog(write) {
    if (!log) throw new FS.ErrnoError(ERRNO_CODES.EROFS);
    try {
      write(log);
    } catch (error) {
      throw new FS.ErrnoError(isFull(error) ? ERRNO_CODES.ENOSPC : ERRNO_CODES.EIO);
    } finally {
      if (isBehind !== Boolean(log.failure)) port.postMessage({ isBehind: (isBehind = !isBehind) });
    }
  }

  const compactSoon = whenQuiet(() => log?.isWasteful && log.compact(() => home.files()));
  /** @type {Home} */
  const home = new Home(FS, files, {
    keep(change) {
      withLog((opened) => opened.append(change));
      if (log?.isWasteful) compactSoon();
    },
    flush: () => log && withLog((opened) => opened.flush()),
    onCacheChanged: whenQuiet(() => folder && keepCache(folder, FS)),
  });
  compactSoon();
  pyodide.runPython(`__import__("os").environ["HOME"] = "${HOME}"`);
  port.postMessage({ trouble });
}

/**
 * @param {boolean} hasLock
 * @returns {Promise<{ folder?: FileSystemDirectoryHandle, log?: Log, files: Files, trouble: Trouble }>}
 */
async function openStorage(hasLock) {
  if (!hasLock) return { files: new Map(), trouble: "none" };
  try {
    const root = await navigator.storage.getDirectory();
    const folder = await root.getDirectoryHandle("xtmines", { create: true });
    const log = new Log(folder);
    const { files, isDamaged } = await log.open();
    if (log.failure && !isFull(log.failure)) return { files, trouble: "none" };
    for (const [path, file] of await readCache(folder)) files.set(path, file);
    return { folder, log, files, trouble: log.failure ? "full" : isDamaged ? "damaged" : "" };
  } catch (error) {
    const trouble = error instanceof NewerLog ? "newer" : isFull(error) ? "full" : "none";
    return { files: new Map(), trouble };
  }
}

/** SQLite rewrites much for each change, so its file is kept apart from the log, and whole.
 * @param {FileSystemDirectoryHandle} folder @param {any} FS */
const keepCache = (folder, FS) =>
  withCache(folder, (handle) => {
    const change = { kind: PUT, path: CACHE, data: FS.readFile(`${HOME}/${CACHE}`) };
    handle.truncate(put(handle, HEADER, 0));
    put(handle, encode(change, HEADER.length), HEADER.length);
  });

/** @param {FileSystemDirectoryHandle} folder */
const readCache = async (folder) =>
  (await withCache(folder, (handle) => replay(readAll(handle)).files)) ?? [];

/**
 * Undefined if it fails, since a cache that is lost only costs time.
 * @template T
 * @param {FileSystemDirectoryHandle} folder
 * @param {(handle: import("./storage-log.js").Handle) => T} use
 */
async function withCache(folder, use) {
  let handle;
  try {
    handle = await openHandle(folder, "cache");
    return use(handle);
  } catch {
    return undefined;
  } finally {
    handle?.close();
  }
}

/** @param {() => unknown} act */
function whenQuiet(act) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(act, QUIET);
  };
}

/**
 * The other half of `xtmines/platform/browser/picker.py`. Returns what takes a file from the page.
 * @param {any} pyodide
 * @param {MessagePort} port
 */
function connectPicker(pyodide, port) {
  /** @type {(path: string) => void} */
  let onFile = () => {};
  /** @type {string[]} */
  const copies = [];
  pyodide.registerJsModule("xtmines_picker", {
    attach: (/** @type {any} */ listener) => void (onFile = listener.copy()),
    pick: () => port.postMessage({ pick: true }),
    save: (/** @type {string} */ name, /** @type {any} */ data) =>
      port.postMessage({ download: { name, bytes: data.toJs() } }),
  });
  return (/** @type {string} */ name, /** @type {ArrayBuffer} */ bytes) => {
    const folder = `${PICKED}/${copies.length}`;
    const path = `${folder}/${name.replaceAll("/", "_")}`;
    pyodide.FS.mkdirTree(folder);
    pyodide.FS.writeFile(path, new Uint8Array(bytes), { canOwn: true });
    // The one before it may still be in use.
    if (copies.push(path) > 2) pyodide.FS.unlink(copies.at(-3));
    onFile(path);
  };
}
