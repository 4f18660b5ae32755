// Keeps the log in the browser's private file system, as `files-1`, `files-2` and so on.
// The highest that has its header holds. The header is written last.

import { HEADER, PUT, REMOVE, encode, isNewer, replay } from "./storage-format.js";

/**
 * @typedef {import("./storage-format.js").Change} Change
 * @typedef {import("./storage-format.js").Files} Files
 *
 * @typedef {object} Handle A FileSystemSyncAccessHandle.
 * @property {(bytes: Uint8Array, options: { at: number }) => number} read
 * @property {(bytes: Uint8Array, options: { at: number }) => number} write
 * @property {(size: number) => void} truncate
 * @property {() => number} getSize
 * @property {() => void} flush
 * @property {() => void} close
 */

/** Room that only removals may use, so that a player can delete things when storage is full. */
const RESERVE = 128 * 1024;
/** The log grows by this much at a time. With less to be had, storage counts as full. */
const STEP = 128 * 1024;
const LEAST_WASTE = 1024 * 1024;
/** In milliseconds. A tab that has just been closed or reloaded holds the log a little longer. */
const PAUSES = [10, 20, 50, 100, 200, 300, 500];

export class NewerLog extends Error {}

/** @param {unknown} error */
export const isFull = (error) => error instanceof Error && error.name === "QuotaExceededError";

export class Log {
  #folder;
  #number = 0;
  /** @type {Handle | null} */
  #handle = null;
  #end = 0;
  #compactAt = 0;
  #isFlushed = true;
  /** Why the last write failed, or null. @type {unknown} */
  failure = null;

  /** @param {FileSystemDirectoryHandle} folder */
  constructor(folder) {
    this.#folder = folder;
  }

  /** The caller holds the Web Lock. Files that can be read come back even with a `failure`. */
  async open() {
    const numbers = await this.#numbers();
    const current = await this.#current(numbers);
    const handle = current
      ? await patiently(() => openHandle(this.#folder, nameOf(current)))
      : null;
    let bytes = new Uint8Array();
    if (handle) bytes = readAll(handle);
    else if (current) bytes = new Uint8Array(await (await this.#file(current)).arrayBuffer());
    const { files, end, isDamaged } = replay(bytes);
    try {
      if (handle) {
        [this.#handle, this.#number, this.#end] = [handle, current, end];
        this.#compactAt = isDamaged ? 0 : 2 * sizeOf(files) + LEAST_WASTE;
        if (!bytes[0]) put(handle, HEADER, 0);
        if (bytes.subarray(end).some(Boolean)) put(handle, new Uint8Array(bytes.length - end), end);
      } else {
        // A frozen tab cannot let go of its log. Whatever it adds on waking is never read.
        await this.#begin((numbers.at(-1) ?? 0) + 1, () => files);
      }
      for (const number of numbers) if (number !== this.#number) await this.#remove(number);
      this.#makeRoom(STEP);
    } catch (error) {
      this.failure = error;
    }
    return { files, isDamaged };
  }

  /** The change outlives the tab once this returns. If it throws, nothing has changed.
   * @param {Change} change */
  append(change) {
    if (!this.#handle) throw this.failure;
    const bytes = encode(change, this.#end);
    const isRemoval = change.kind === REMOVE;
    try {
      if (!isRemoval) this.#makeRoom(bytes.length + (this.failure ? STEP : 0));
      put(this.#handle, bytes, this.#end);
    } catch (error) {
      this.failure = error;
      throw error;
    }
    if (!isRemoval) this.failure = null;
    this.#end += bytes.length;
    this.#isFlushed = false;
  }

  /** Makes the changes outlive a power cut. */
  flush() {
    if (!this.#isFlushed) this.#handle?.flush();
    this.#isFlushed = true;
  }

  get isWasteful() {
    return this.#handle !== null && this.#end > this.#compactAt;
  }

  /** Goes over to a log of the files alone. If that fails, the old one goes on.
   * @param {() => Files} files Asked at the last moment, since changes go on meanwhile. */
  async compact(files) {
    const old = this.#number;
    this.#compactAt = this.#end + LEAST_WASTE;
    try {
      await this.#begin(old + 1, files);
    } catch {
      return;
    }
    await this.#remove(old);
  }

  /** @param {number} number @param {() => Files} files */
  async #begin(number, files) {
    const handle = await openHandle(this.#folder, nameOf(number));
    if (handle.getSize()) {
      handle.close();
      throw new Error("another tab has taken over");
    }
    let end = HEADER.length;
    try {
      for (const [path, file] of files()) {
        end += put(handle, encode({ kind: PUT, path, ...file }, end), end);
      }
      handle.truncate(end + RESERVE);
      handle.flush();
      put(handle, HEADER, 0);
      handle.flush();
    } catch (error) {
      try {
        handle.truncate(0); // At once: with a header it would hide the old log's next changes.
      } finally {
        handle.close();
      }
      await this.#remove(number);
      throw error;
    }
    this.#handle?.close();
    [this.#handle, this.#number, this.#end] = [handle, number, end];
    this.#compactAt = 2 * end + LEAST_WASTE;
  }

  /** @param {number} bytes */
  #makeRoom(bytes) {
    const needed = this.#end + bytes + RESERVE;
    if (!this.#handle || this.#handle.getSize() >= needed) return;
    // By a write, since in a private window of Chromium's `truncate` heeds no quota.
    put(this.#handle, new Uint8Array(1), needed + STEP);
  }

  async #numbers() {
    const numbers = [];
    for await (const name of /** @type {any} */ (this.#folder).keys()) {
      if (/^files-\d+$/.test(name)) numbers.push(Number(name.slice("files-".length)));
    }
    return numbers.sort((a, b) => a - b);
  }

  /** 0 if there is none. Where no log has a header, the oldest has lost its own.
   * @param {number[]} numbers */
  async #current(numbers) {
    let current = numbers[0] ?? 0;
    for (const number of numbers) {
      const read = async () => (await this.#file(number)).slice(0, 32).arrayBuffer();
      const start = new Uint8Array((await patiently(read)) ?? (await read()));
      if (isNewer(start)) throw new NewerLog();
      if (start.subarray(0, HEADER.length).some(Boolean)) current = number;
    }
    return current;
  }

  /** @param {number} number */
  async #file(number) {
    return (await this.#folder.getFileHandle(nameOf(number))).getFile();
  }

  /** One that a frozen tab holds is left for a later start. @param {number} number */
  async #remove(number) {
    await this.#folder.removeEntry(nameOf(number)).catch(() => {});
  }
}

/** @param {number} number */
const nameOf = (number) => `files-${number}`;

/** @param {Files} files */
const sizeOf = (files) => [...files].reduce((n, [path, f]) => n + path.length + f.data.length, 0);

/** @param {FileSystemDirectoryHandle} folder @param {string} name @returns {Promise<Handle>} */
export async function openHandle(folder, name) {
  const file = await folder.getFileHandle(name, { create: true });
  return /** @type {any} */ (file).createSyncAccessHandle();
}

/** @param {Handle} handle */
export function readAll(handle) {
  const bytes = new Uint8Array(handle.getSize());
  if (handle.read(bytes, { at: 0 }) !== bytes.length) throw new Error("a read was cut short");
  return bytes;
}

/** @param {Handle} handle @param {Uint8Array} bytes @param {number} at */
export function put(handle, bytes, at) {
  if (handle.write(bytes, { at }) !== bytes.length) {
    throw new DOMException("a write was cut short", "QuotaExceededError");
  }
  return bytes.length;
}

/** Null if it never works. @template T @param {() => Promise<T>} attempt */
async function patiently(attempt) {
  for (const pause of PAUSES) {
    try {
      return await attempt();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return null;
}
