/** Fetches Pyodide and the library, and starts Python. */

import facts from "./facts.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";

export const LIBRARY = `/lib/python${facts.python}`;
const HERE = new URL(".", import.meta.url).href;
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** A failure that the page has a sentence for. */
export class Trouble extends Error {}

/**
 * @param {string} name
 * @param {(bytes: number) => void} count
 */
async function unsqueezed(name, count) {
  try {
    const response = await fetch(HERE + name);
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, next) {
        count(chunk.length);
        next.enqueue(chunk);
      },
    });
    const stream = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(stream).arrayBuffer();
  } catch (cause) {
    throw new Trouble("network", { cause });
  }
}

/**
 * `xtmines/app/site/archives.py` writes the bundle.
 * @param {ArrayBuffer} bundle
 * @param {any} FS
 */
function unpack(bundle, FS) {
  const length = new DataView(bundle).getUint32(0, true);
  let at = 4 + length;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.slice(4, at)))) {
    const path = `${LIBRARY}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(bundle, at, size), { canOwn: true });
    at += size;
  }
}

/** @param {(share: number) => void} report Hears how much of the download has come. */
export async function loadPython(report) {
  let arrived = 0;
  const count = (/** @type {number} */ bytes) => report((arrived += bytes) / facts.download);
  const files = await Promise.all(
    ["python.bin", "library.bin"].map((name) => unsqueezed(name, count)),
  );
  // Pyodide would wait for ever on a browser that cannot run it.
  if (!WebAssembly.validate(files[0])) throw new Trouble("old");

  // It takes its two big files only through `fetch`, which could show no progress.
  const realFetch = self.fetch;
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? files[0] : EMPTY_ZIP, { headers });
  const loading = loadPyodide({
    indexURL: HERE,
    createPyodideModule,
    lockFileContents: facts.lock,
    packageBaseUrl: HERE,
    env: { PYTHONPATH: LIBRARY, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: (/** @type {any} */ FS) => unpack(files[1], FS),
  });
  return loading.finally(() => {
    self.fetch = realFetch;
    files.length = 0; // Pyodide keeps `fsInit`, and with it all that is in scope here.
  });
}
