// A stand-in for a folder of the browser's private file system, with a quota.

const failure = (name) => new DOMException(name, name);

export class PrivateFolder {
  /** By name. */
  files = new Map();
  quota = Infinity;
  /** Called before each write, so that a test can copy the folder as a closed tab leaves it. */
  beforeWrite = () => {};
  #held = new Set();

  /** The same files, which no tab holds. */
  copy() {
    const copy = new PrivateFolder();
    for (const [name, bytes] of this.files) copy.files.set(name, bytes.slice());
    return copy;
  }

  get used() {
    return [...this.files.values()].reduce((sum, bytes) => sum + bytes.length, 0);
  }

  keys() {
    return [...this.files.keys()];
  }

  async removeEntry(name) {
    if (this.#held.has(name)) throw failure("NoModificationAllowedError");
    this.files.delete(name);
  }

  async getFileHandle(name, { create } = {}) {
    if (!this.files.has(name) && !create) throw failure("NotFoundError");
    if (!this.files.has(name)) this.files.set(name, new Uint8Array());
    return {
      getFile: async () => new Blob([this.files.get(name)]),
      createSyncAccessHandle: async () => this.#hold(name),
    };
  }

  #hold(name) {
    if (this.#held.has(name)) throw failure("NoModificationAllowedError");
    this.#held.add(name);
    const content = () => this.files.get(name);
    const truncate = (size) => {
      const more = size - content().length;
      if (more > 0 && this.used + more > this.quota) throw failure("QuotaExceededError");
      const bytes = new Uint8Array(size);
      bytes.set(content().subarray(0, size));
      this.files.set(name, bytes);
    };
    return {
      truncate,
      getSize: () => content().length,
      read: (bytes) => (bytes.set(content()), content().length),
      write: (bytes, { at }) => {
        this.beforeWrite();
        if (at + bytes.length > content().length) truncate(at + bytes.length);
        content().set(bytes, at);
        return bytes.length;
      },
      flush() {},
      close: () => this.#held.delete(name),
    };
  }
}
