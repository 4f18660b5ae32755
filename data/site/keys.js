/** The keyboard. */

import { keyName } from "./key-names.js";
import { isCovered } from "./page.js";

/** Reload, full screen and the developer's tools stay the browser's. */
const BROWSERS_OWN = /^f(5|11|12)$/;
/** With Ctrl, these are the game's. A letter or a digit is the browser's shortcut. */
const GAMES_WITH_CTRL = /^(left|right|up|down|enter|space|kp\d)$/;
/** In a text box, its input handles all the others. */
const LEAVES_A_BOX = /^(enter|escape|tab|up|down|left|right|home|end|page(up|down)|f\d+)$/;

/** @param {import("./page.js").Send} send */
export function listenToKeys(send) {
  /** By `code`, since with Shift a key may go down as `?` and come up as `/`. */
  const down = new Map();
  const tellUp = () => send("keysup", { still_down: [...down.values()] });

  addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (!name || event.isComposing || event.keyCode === 229 || isCovered()) return;
    const isCharacter = [...event.key].length === 1;
    // AltGr and Option make characters, which count as keys of their own.
    const isThirdLevel =
      event.getModifierState("AltGraph") ||
      (event.altKey && isCharacter && !/^[a-z\d]$/i.test(event.key));
    const ctrl = (event.ctrlKey || event.metaKey) && !isThirdLevel;
    if (BROWSERS_OWN.test(name) || (event.altKey && !isThirdLevel)) return;
    if (ctrl && !GAMES_WITH_CTRL.test(name)) return;
    if (event.target instanceof HTMLInputElement && !LEAVES_A_BOX.test(name)) return;
    event.preventDefault();
    if (event.repeat) return; // The game repeats keys itself.
    down.set(event.code, name);
    const text = isCharacter && !ctrl ? event.key : "";
    send("keydown", { name, text, shift: event.shiftKey, ctrl }, event);
    if (event.metaKey) letGo(); // No key comes up while Cmd is held.
  });

  function letGo() {
    down.clear();
    tellUp();
  }

  addEventListener("keyup", (event) => down.delete(event.code) && tellUp());
  addEventListener("blur", letGo);
}
