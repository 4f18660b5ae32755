// The player's home: a folder in Emscripten's memory, each of whose changes is logged first.
// Only files are logged, so an empty folder and permissions last until the tab closes.

import { MOVE, PUT, REMOVE, RESIZE, WRITE, crc32 } from "./storage-format.js";

/**
 * @typedef {import("./storage-format.js").Change} Change
 * @typedef {import("./storage-format.js").Files} Files
 * @typedef {any} Node Emscripten's, which has no published types.
 *
 * @typedef {object} Keeper Its methods throw Emscripten's errors.
 * @property {(change: Change) => void} keep Hears of a change before it is made.
 * @property {() => void} flush
 * @property {() => void} onCacheChanged
 */

export const HOME = "/home/player";
export const CACHE = ".local/state/xtmines/checked.sqlite";
const encoder = new TextEncoder();

/** A draft is logged whole when it takes its file's place. @param {string} path */
const isLogged = (path) => !path.endsWith(".draft") && !path.startsWith(CACHE);

export class Home {
  #FS;
  #root;

  /** @param {any} FS @param {Files} files @param {Keeper} keeper */
  constructor(FS, files, keeper) {
    this.#FS = FS;
    FS.mkdirTree(HOME);
    this.#root = FS.mount(FS.filesystems.MEMFS, {}, HOME);
    const folders = [...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/") + 1));
    for (const folder of new Set(folders)) FS.mkdirTree(`${HOME}/${folder}`);
    for (const [path, { time, data }] of files) {
      const place = `${HOME}/${path}`;
      FS.writeFile(place, data, { canOwn: true });
      FS.utime(place, time, time);
    }
    for (const node of this.#nodes()) this.#watch(node, keeper);
  }

  /** All that belongs in the log. @returns {Files} */
  files() {
    const files = [...this.#nodes()].filter((node) => this.#FS.isFile(node.mode));
    const logged = files.filter((node) => isLogged(this.#pathOf(node)));
    return new Map(logged.map((node) => [this.#pathOf(node), contentOf(node)]));
  }

  /** @returns {Generator<Node>} */
  *#nodes(node = this.#root) {
    yield node;
    if (!this.#FS.isDir(node.mode)) return;
    for (const child of Object.values(node.contents)) yield* this.#nodes(child);
  }

  /** @param {Node} node @returns {string} */
  #pathOf(node) {
    return node === this.#root ? "" : this.#pathIn(node.parent, node.name);
  }

  /** @param {Node} folder @param {string} name */
  #pathIn(folder, name) {
    return folder === this.#root ? name : `${this.#pathOf(folder)}/${name}`;
  }

  /** @param {Node} node @param {Keeper} keeper */
  #watch(node, keeper) {
    node.stream_ops = { ...node.stream_ops, fsync: () => (keeper.flush(), 0) };
    if (this.#FS.isDir(node.mode)) this.#watchFolder(node, keeper);
    else this.#watchFile(node, keeper);
  }

  /** @param {Node} folder @param {Keeper} keeper */
  #watchFolder(folder, keeper) {
    const inMemory = folder.node_ops;
    folder.node_ops = {
      ...inMemory,
      symlink: undefined,
      /** @param {Node} _ @param {string} name @param {number} mode @param {number} device */
      mknod: (_, name, mode, device) => {
        const [path, time] = [this.#pathIn(folder, name), Date.now()];
        if (this.#FS.isFile(mode) && isLogged(path)) keeper.keep({ kind: PUT, path, time });
        const node = inMemory.mknod(folder, name, mode, device);
        node.mtime = time;
        this.#watch(node, keeper);
        return node;
      },
      /** @param {Node} _ @param {string} name */
      unlink: (_, name) => {
        const path = this.#pathIn(folder, name);
        if (isLogged(path)) keeper.keep({ kind: REMOVE, path });
        inMemory.unlink(folder, name);
      },
      /** @param {Node} node @param {Node} newFolder @param {string} name */
      rename: (node, newFolder, name) => {
        const [path, to] = [this.#pathOf(node), this.#pathIn(newFolder, name)];
        if (isLogged(path)) keeper.keep({ kind: MOVE, path, data: encoder.encode(to) });
        else if (isLogged(to)) keeper.keep({ kind: PUT, path: to, ...contentOf(node) });
        inMemory.rename(node, newFolder, name);
      },
    };
  }

  /** @param {Node} file @param {Keeper} keeper */
  #watchFile(file, keeper) {
    const { getattr, setattr } = file.node_ops;
    const { write } = file.stream_ops;
    /** @param {Omit<Change, "path">} change */
    const keep = (change) => {
      const path = this.#pathOf(file);
      if (file.parent.contents[file.name] !== file) return; // Removed, but still open.
      if (isLogged(path)) keeper.keep({ ...change, path });
      else if (path === CACHE) keeper.onCacheChanged();
    };
    file.node_ops = {
      // The cache knows a file by these, so they are the same at every visit.
      getattr: () => {
        const ino = crc32(encoder.encode(this.#pathOf(file))) >>> 1;
        return { ...getattr(file), ino, ctime: new Date(file.mtime) };
      },
      /** @param {Node} _ @param {{ size?: number, mtime?: number }} attributes */
      setattr: (_, attributes) => {
        const number = attributes.size ?? file.usedBytes;
        const time = attributes.mtime ?? (number === file.usedBytes ? file.mtime : Date.now());
        if (number !== file.usedBytes || time !== file.mtime) keep({ kind: RESIZE, time, number });
        setattr(file, { ...attributes, mtime: time });
      },
    };
    /** @type {(stream: unknown, from: Int8Array, at: number, size: number, to: number) => number} */
    file.stream_ops.write = (stream, from, at, size, to) => {
      if (!size) return 0;
      const [time, data] = [Date.now(), new Uint8Array(from.buffer, from.byteOffset + at, size)];
      keep({ kind: WRITE, time, number: to, data });
      write(stream, from, at, size, to);
      file.mtime = time;
      return size;
    };
  }
}

/** @param {Node} file */
function contentOf({ mtime, contents, usedBytes }) {
  return { time: mtime, data: new Uint8Array(contents.buffer, contents.byteOffset, usedBytes) };
}
