// What leaves the page: the room's link, its QR code, and a game's replay.
import { input, onClick, penOf, show, typed, write } from "./dom.js";
import { pageAddress } from "./socket.js";
/** @import {Welcome} from "./protocol.js" */

const QR_MARGIN = 3;

/** @param {(text: string) => void} remark */
export function setUpSharing(remark) {
  onClick("#copy, #copy-again, #invite-another", async (button) => {
    const url = input("#link").value;
    const isCopied = await copy(url, button);
    remark(isCopied ? "The link is copied. Send it to a friend." : `Copy this link: ${url}`);
    if (isCopied && button.id === "copy") write(button, "Copied");
  });
  show("#share", "share" in navigator);
  onClick("#share", () => navigator.share({ url: input("#link").value }).catch(() => {}));
}

/** @param {Welcome} welcome */
export function showInvitation({ room, qr = [] }) {
  input("#link").value = `${pageAddress()}#${room}`;
  write("#copy", "Copy link");
  const isLocal = /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname);
  const reach =
    "This address works only on this computer. Others need the server's network address.";
  write("#reach", `The room code is ${room.replace("-", "\u2011")}. ${isLocal ? reach : ""}`);
  show("#qr", qr.length);
  const side = qr.length + 2 * QR_MARGIN;
  const pen = penOf(Object.assign(typed("#qr", HTMLCanvasElement), { width: side, height: side }));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, side, side);
  pen.fillStyle = "#000";
  qr.forEach((row, y) => {
    [...row].forEach((dot, x) => dot === "1" && pen.fillRect(x + QR_MARGIN, y + QR_MARGIN, 1, 1));
  });
}

/** @param {string} text @param {HTMLElement} button */
async function copy(text, button) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Over plain http there is no navigator.clipboard.
    const box = Object.assign(document.createElement("input"), { value: text, readOnly: true });
    button.after(box);
    box.select();
    const isCopied = document.execCommand("copy");
    box.remove();
    button.focus();
    return isCopied;
  }
}

/** `xtmines replay` opens the file. @param {string} record @param {string} name */
export function saveReplay(record, name) {
  const href = URL.createObjectURL(new Blob([record], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `duel-${name}.xtm` }).click();
}
