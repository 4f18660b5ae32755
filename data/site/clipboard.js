/** The clipboard. Where the browser keeps it from us, the player copies or pastes in a dialog. */

import { element, isCovered } from "./page.js";

const LONGEST_PASTE = 1_000_000;
const dialog = /** @type {HTMLDialogElement} */ (element("by-hand"));
const area = /** @type {HTMLTextAreaElement} */ (element("by-hand-text"));

/**
 * @param {string} words
 * @param {string} text
 * @param {string} label
 * @param {() => unknown} act
 */
function byHand(words, text, label, act) {
  element("by-hand-words").textContent = words;
  area.value = text;
  area.readOnly = text !== "";
  Object.assign(element("by-hand-do"), { textContent: label, onclick: act });
  element("by-hand-close").onclick = () => dialog.close();
  if (!dialog.open) dialog.showModal();
  area.select();
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    byHand("The browser did not let the game copy this. Copy it from here.", text, "Copy", () => {
      area.select();
      if (document.execCommand("copy")) dialog.close();
    });
  }
}

/**
 * Returns what to call for a Paste button.
 * @param {import("./page.js").Send} send
 */
export function listenToPastes(send) {
  const paste = (/** @type {string} */ text) => {
    send("pasted", { text: text.slice(0, LONGEST_PASTE) });
  };
  addEventListener("paste", (event) => {
    if (isCovered()) return;
    event.preventDefault();
    paste(event.clipboardData?.getData("text/plain") ?? "");
  });
  return async () => {
    try {
      paste(await navigator.clipboard.readText());
    } catch {
      byHand("The browser did not let the game paste. Paste the text here.", "", "Use it", () => {
        dialog.close();
        paste(area.value);
      });
    }
  };
}
