/** The page. It starts the worker, passes it the player's input, and does what it cannot. */

import { copy, listenToPastes } from "./clipboard.js";
import { seconds } from "./clock.js";
import { setBusy, showProgress, showTrouble, uncover } from "./cover.js";
import { listenToKeys } from "./keys.js";
import { canvas, element, measureStage, watchSize } from "./page.js";
import { setPointer } from "./pointer-shape.js";
import { listenToPointers } from "./pointers.js";
import { fallSilent, listenForLeave, loadSounds, play } from "./speaker.js";
import { claimGame } from "./storage-page.js";
import { TextBoxes } from "./text-boxes.js";
import { holdBuild, startAfresh, takeWaitingBuild, watchForBuilds } from "./updates.js";

/** Milliseconds for the browser to give WebGL back. */
const LONGEST_LOSS = 4000;

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
let lossTimer = 0;
let isWatching = false;
let isStopped = false;

/** @type {import("./page.js").Send} */
function send(type, details = {}, event = undefined) {
  worker.postMessage({ type, at: seconds(event?.timeStamp), ...details });
}

const textBoxes = new TextBoxes(send);
const askForPaste = listenToPastes(send);

function stop() {
  isStopped = true;
  worker.terminate();
  setBusy(false);
  fallSilent();
}

/** A link is opened once, and not again at each reload. */
function forgetFragment() {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

/** Either clock may stand still while the device sleeps. */
function shareClock() {
  worker.postMessage({ type: "clock", pageTime: performance.now(), wallTime: Date.now() });
}

function onVisibility() {
  shareClock();
  canvas.classList.add("veiled");
  if (document.hidden) fallSilent();
  send(document.hidden ? "away" : "returned");
}

/** @param {boolean} isOn */
async function setFullScreen(isOn) {
  if (isOn) await document.documentElement.requestFullscreen();
  else if (document.fullscreenElement) await document.exitFullscreen();
}

/** What the title does not wait for. */
function fetchTheRest() {
  worker.postMessage({ type: "fetch" });
  loadSounds();
}

/** Also after a failure, which the next build may mend. */
function watchForUpdates() {
  if (!isWatching) watchForBuilds(() => send("outdated"));
  isWatching = true;
}

/** @param {{trouble: string, detail?: string}} failure */
function fail({ trouble, detail }) {
  stop();
  showTrouble(trouble, detail);
  if (trouble !== "crash") return;
  forgetFragment(); // It may be the cause.
  watchForUpdates();
}

/** @type {Record<string, (message: any) => unknown>} */
const HANDLERS = {
  progress: ({ share }) => showProgress(share),
  ready() {
    uncover();
    forgetFragment();
    listenToKeys(send);
    listenToPointers(send);
    listenForLeave();
    document.documentElement.dataset.ready = "";
    fetchTheRest();
    addEventListener("online", fetchTheRest);
    watchForUpdates();
  },
  failed: fail,
  over() {
    isStopped = true;
    startAfresh();
  },
  busy: () => setBusy(true),
  idle: () => setBusy(false),
  shown: () => canvas.classList.toggle("veiled", document.hidden),
  graphics({ isLost }) {
    clearTimeout(lossTimer);
    if (!isLost) return uncover();
    send("away");
    lossTimer = setTimeout(() => showTrouble("lost"), LONGEST_LOSS);
  },
  boxes: ({ boxes, edits }) => textBoxes.show(boxes, edits),
  sound: ({ name, volume }) => play(name, volume),
  copy: ({ text }) => copy(text),
  paste: askForPaste,
  title: ({ title }) => (document.title = title),
  pointer: ({ width, pixels }) => setPointer(width, pixels),
  fullScreen: ({ isOn }) => setFullScreen(isOn).catch(() => send("windowed")),
};

worker.onmessage = ({ data }) => HANDLERS[data.type](data);
// A module that could not be fetched gives an event with no message.
worker.onerror = ({ message }) => fail({ trouble: message ? "crash" : "network", detail: message });
element("again").onclick = startAfresh;
holdBuild();
takeWaitingBuild(() => !isWatching).catch(() => {});

const port = await claimGame(stop);
const surface = canvas.transferControlToOffscreen();
const greeting = {
  at: seconds(),
  ...measureStage(),
  address: location.href.replace(/(index\.html)?([?#].*)?$/, ""),
  fragment: location.hash.slice(1),
  has_touch: matchMedia("(pointer: coarse)").matches,
};
shareClock();
worker.postMessage({ type: "start", canvas: surface, port, greeting }, [surface, port]);
watchSize(() => send("resized", measureStage()));
addEventListener("blur", () => send("away"));
document.addEventListener("visibilitychange", onVisibility);
document.addEventListener("fullscreenchange", () => document.fullscreenElement || send("windowed"));
addEventListener("hashchange", () => {
  if (isStopped) return; // The link stays in the address, for when the page loads again.
  if (location.hash) send("linked", { fragment: location.hash.slice(1) });
  forgetFragment();
});
