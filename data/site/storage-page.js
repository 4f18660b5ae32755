// The page's side of storage: what is said before play, the picker, drops and downloads.

import { showNotice } from "./storage-notice.js";
import { takeTurn } from "./storage-tabs.js";

// That of a backup, which is the largest file that the game writes.
const LARGEST_FILE_MIB = 512;
const KEEP_DOWNLOAD_FOR = 60_000;
const PRACTICE =
  "You can take the lessons and practise past missions, but no attempt counts and nothing is " +
  "saved. So a campaign or today's mission cannot be played.";

/** @type {Record<string, [title: string, text: string, answer: string]>} */
const TROUBLES = {
  none: [
    "This browser keeps nothing",
    `It gives the game no storage here. ${PRACTICE} ` +
      (isSecureContext
        ? "To play for the tables, use a window that is not private, and let this site keep data."
        : "To play for the tables, open the game at an address that begins with https."),
    "Practise",
  ],
  full: [
    "This browser's storage is full",
    `${PRACTICE} All that you had is still here. Make room on this device to play for the tables.`,
    "Practise",
  ],
  newer: [
    "Your games need a newer xtmines",
    `A later release stored them, so they are left as they are. ${PRACTICE} ` +
      "Reload while online to get that release.",
    "Practise",
  ],
  damaged: [
    "Some of your storage was damaged",
    "All that could be read is still here. If you miss something, restore a backup in Settings.",
    "Go on",
  ],
};

/**
 * Settles once this tab may run the game, with the port for the worker's `mountStorage`.
 * @param {() => void} stop Ends the game in this tab, at once.
 */
export async function claimGame(stop) {
  let isBehind = false;
  const { port1: port, port2 } = new MessageChannel();
  const end = () => {
    isBehind = false;
    port.close();
    stop();
  };
  port.postMessage({ hasLock: await takeTurn(end, () => isBehind) });

  /** @param {File | undefined} file */
  async function pass(file) {
    if (!file) return;
    const isTooLarge = file.size > LARGEST_FILE_MIB * 2 ** 20;
    const bytes = isTooLarge ? null : await file.arrayBuffer().catch(() => null);
    const why = isTooLarge ? `is larger than ${LARGEST_FILE_MIB} MiB` : "cannot be read";
    if (bytes) port.postMessage({ name: file.name, bytes }, [bytes]);
    else showNotice("Not opened", `${file.name} ${why}.`, "OK");
  }

  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  document.body.append(input);
  input.addEventListener("change", () => pass(input.files?.[0]).then(() => (input.value = "")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    pass(event.dataTransfer?.files[0]);
  });
  addEventListener("beforeunload", (event) => isBehind && event.preventDefault());

  port.onmessage = ({ data }) => {
    if (data.trouble) showNotice(...TROUBLES[data.trouble]);
    if (data.trouble === "" || data.trouble === "damaged") navigator.storage.persist?.();
    if ("isBehind" in data) isBehind = data.isBehind;
    if (data.pick) input.click();
    if (data.download) download(data.download);
  };
  return port2;
}

/** @param {{ name: string, bytes: Uint8Array<ArrayBuffer> }} file */
function download({ name, bytes }) {
  // With no type, a phone's browser would add .txt to the name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_FOR);
}
