/** The keyboard. */

import { keyName } from "./key-names.js";
import { isCovered } from "./page.js";

/** The `keyCode` of the Enter with which Safari ends a composition, among others. */
const COMPOSING = 229;
/** Reload, full screen and the developer's tools stay the browser's. */
const BROWSERS_OWN = /^f(5|11|12)$/;
/** With Ctrl, these are the game's. A letter or a digit is the browser's shortcut. */
const GAMES_WITH_CTRL = /^(left|right|up|down|enter|space|kp\d)$/;
/** In a text box, its input handles all the others. */
const LEAVES_A_BOX = /^(enter|escape|tab|up|down|left|right|home|end|page(up|down)|f\d+)$/;

/**
 * What the game should hear of a key, or null if it belongs to the browser or to a text box.
 * @param {KeyboardEvent} event
 */
function pressOf(event) {
  const name = keyName(event);
  const isCharacter = [...event.key].length === 1;
  // AltGr and Option make characters, which count as keys of their own.
  const isThirdLevel =
    event.getModifierState("AltGraph") ||
    (event.altKey && isCharacter && !/^[a-z\d]$/i.test(event.key));
  const ctrl = (event.ctrlKey || event.metaKey) && !isThirdLevel;
  if (!name || BROWSERS_OWN.test(name) || (event.altKey && !isThirdLevel)) return null;
  if (ctrl && !GAMES_WITH_CTRL.test(name)) return null;
  if (event.target instanceof HTMLInputElement && !LEAVES_A_BOX.test(name)) return null;
  return { name, text: isCharacter && !ctrl ? event.key : "", shift: event.shiftKey, ctrl };
}

/** @param {import("./page.js").Send} send */
export function listenToKeys(send) {
  /** By `code`, since with Shift a key may go down as `?` and come up as `/`. */
  const down = new Map();
  const tellUp = () => send("keysup", { still_down: [...down.values()] });

  addEventListener("keydown", (event) => {
    const isComposing = event.isComposing || event.keyCode === COMPOSING;
    // A browser that fills an input in sends a `keydown` with no key.
    const press = isComposing || !event.key || isCovered() ? null : pressOf(event);
    if (!press) return;
    event.preventDefault();
    if (event.repeat) return; // The game repeats keys itself.
    down.set(event.code, press.name);
    send("keydown", press, event);
    if (event.metaKey) letGo(); // No key comes up while Cmd is held.
  });

  function letGo() {
    down.clear();
    tellUp();
  }

  addEventListener("keyup", (event) => down.delete(event.code) && tellUp());
  addEventListener("blur", letGo);
}
