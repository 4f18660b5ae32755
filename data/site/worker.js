/** The worker, in which Python runs the game and draws it. */

import { followPage } from "./clock.js";
import { Graphics } from "./graphics.js";
import { fetchAhead, makeHost } from "./host.js";
import { Loop } from "./loop.js";
import { LIBRARY, Trouble, loadPython } from "./python.js";
import { mountStorage } from "./storage.js";

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  const lines = String(error).trim().split("\n");
  const trouble = error instanceof Trouble ? error.message : "crash";
  postMessage({ type: "failed", trouble, detail: trouble === "crash" ? lines.at(-1) : "" });
}

/** @type {any} */
export let pyodide;
/** @type {Graphics} */
export let graphics;
/** @type {Loop | undefined} */
let loop;

const python = loadPython((share) => postMessage({ type: "progress", share }));
python.catch(fail);

/** @param {OffscreenCanvas} canvas */
function openCanvas(canvas) {
  const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
  if (!gl) throw new Trouble("graphics");
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // Or it would never be given back.
    postMessage({ type: "graphics", isLost: true });
  });
  canvas.addEventListener("webglcontextrestored", () => {
    graphics.prepare();
    loop?.hear({ type: "restored", at: 0 });
    postMessage({ type: "graphics", isLost: false });
  });
  return new Graphics(gl);
}

/** @param {{canvas: OffscreenCanvas, port: MessagePort, greeting: object}} given */
async function start({ canvas, port, greeting }) {
  graphics = openCanvas(canvas);
  const turning = (loop = new Loop(graphics, fail));
  pyodide = await python;
  await mountStorage(pyodide, port);
  const host = makeHost(pyodide, graphics, () => turning.stop());
  pyodide.pyimport("gc").disable(); // What loads is no garbage. The game turns it on again.
  pyodide.pyimport("xtmines.platform.browser.reserve").fall_back_on_reserve(host, LIBRARY);
  turning.start(pyodide.pyimport("xtmines.app.browser").start(host, JSON.stringify(greeting)));
  await graphics.finished();
  postMessage({ type: "ready" });
}

onmessage = ({ data }) => {
  if (data.type === "start") start(data).catch(fail);
  else if (data.type === "clock") followPage(data.pageTime, data.wallTime);
  else if (data.type === "fetch") fetchAhead("reserve.zip").catch(() => {});
  else loop?.hear(data);
};
