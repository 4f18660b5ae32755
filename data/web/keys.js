// The keyboard at the table. Where there is a chat, a key that prints is never anything else.
import { one, write } from "./dom.js";
import { spoken } from "./words.js";
/** @import {Chat} from "./chat.js" */
/** @import {Duel} from "./duel.js" */
/** @import {FieldView} from "./field.js" */
/** @import {Move, Moves} from "./moves.js" */
/** @import {Square} from "./protocol.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, Move["verb"] | "plain">} */
const VERBS = { Backspace: "flag", Delete: "flag", d: "plain", f: "flag", " ": "flag", c: "chord" };
/** @type {Record<string, number>} */
const ZOOMS = { PageUp: 1.25, PageDown: 0.8, "+": 1.25, "=": 1.25, "-": 0.8 };
/** @type {Record<string, string>} */
const SAME_AS = { x: "F4", o: "F8" };
const STRIDE = 5;

/** Any other key has a name, such as Tab. An accent or an input method prints later. */
const prints = (/** @type {string} */ key) => !/^(?!Dead|Process)[A-Z]\w+$/.test(key);

/**
 * @param {Duel} duel @param {FieldView} view @param {Moves} moves @param {Chat} chat
 * @param {Record<string, () => void>} others The keys that work in the chat box too.
 */
export function listenToKeys(duel, view, moves, chat, others) {
  const { canvas, camera } = view;
  /** @type {Record<string, () => void>} */
  const shortcuts = { ...others, F4: () => act("point") };
  /** @type {Square | null} */
  let lastCursor = null;

  /** @param {Move["verb"] | "plain"} verb */
  function act(verb, square = view.cursor ?? view.hovered) {
    if (square) moves.make(verb === "plain" ? moves.plain(square) : { verb, square });
  }

  /** @param {[number, number]} way @param {number} steps */
  function moveCursor([across, down], steps) {
    const middle = [camera.columns >> 1, camera.rows >> 1];
    const [x, y] = view.cursor ?? view.hovered ?? lastCursor ?? duel.lastDig ?? middle;
    const far = view.cursor ? steps : 0;
    view.cursor = lastCursor = [
      Math.max(0, Math.min(camera.columns - 1, x + across * far)),
      Math.max(0, Math.min(camera.rows - 1, y + down * far)),
    ];
    canvas.focus();
    camera.follow(view.cursor);
    write("#spoken", spoken(duel, view.cursor));
  }

  /** Returns whether the key is used up. @param {string} key @param {KeyboardEvent} event */
  function onField(key, { shiftKey, repeat }) {
    if (key in ARROWS) {
      moveCursor(ARROWS[key], shiftKey ? STRIDE : 1);
    } else if (key in ZOOMS) {
      camera.zoom(ZOOMS[key]);
      if (view.cursor) camera.follow(view.cursor);
    } else if (key === "Enter") {
      // Never at the pointer, which lies wherever the hand left it to type.
      if (!repeat) act(shiftKey ? "flag" : "plain", view.cursor);
    } else if (key in VERBS) {
      if (!repeat) act(VERBS[key]);
    } else {
      return false;
    }
    return true;
  }

  /** The box, the chat's lines and a button have keys of their own. @param {KeyboardEvent} event */
  function isForTarget({ key, target }) {
    if (target === chat.box) return !(key in ARROWS) || chat.box.value !== "";
    if (target === one("#lines")) return key in ARROWS || key.startsWith("Page");
    // Ready is given the keyboard unasked, so a space there may begin a line.
    const isSpaceTyped = duel.mayChat && target === one("#ready");
    return (
      target instanceof HTMLButtonElement && (key === "Enter" || (key === " " && !isSpaceTyped))
    );
  }

  /** A click may have taken the keyboard from the box in mid-line. @param {string} key */
  function isTyping(key) {
    const isMidLine = chat.box.value !== "" && !view.cursor;
    return duel.mayChat && (prints(key) || (isMidLine && /^(Enter|Backspace|Delete)$/.test(key)));
  }

  /** Typing closes a dialog, which would take the first space for a press. @param {KeyboardEvent} event */
  function isForDialog({ key, altKey }) {
    const open = /** @type {HTMLDialogElement?} */ (document.querySelector("dialog[open]"));
    if (duel.mayChat && prints(key) && key !== " " && !altKey) open?.close();
    return open?.open && key !== "F9";
  }

  addEventListener("keydown", (event) => {
    const isBrowsers = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
    if (one("#table").hidden || isBrowsers || event.isComposing) return;
    if (isForDialog(event)) return;
    const key = prints(event.key) ? event.key.toLowerCase() : event.key;
    const shortcut = shortcuts[(!duel.mayChat && SAME_AS[key]) || key];
    if (shortcut && !event.altKey) {
      event.preventDefault();
      if (!event.repeat) shortcut();
    } else if (isForTarget(event)) {
      return;
    } else if (isTyping(event.key)) {
      chat.open(); // The browser then gives the key to the box.
    } else if (!event.altKey && onField(key, event)) {
      event.preventDefault();
    }
    view.repaint();
  });
  // Enter digs at the cursor, so the cursor goes when Enter comes to mean something else.
  addEventListener("focusin", ({ target }) => {
    if (target === canvas) return;
    view.cursor = null;
    view.repaint();
  });
}
