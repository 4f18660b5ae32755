/**
 * A real, unseen input lies over each of the game's text boxes. It brings up a phone's keyboard,
 * and does the work of dead keys, composition and corrections. The game hears what changed.
 */

import { stage } from "./page.js";

/**
 * @typedef {{name: string, box: number[], text: string, is_focused: boolean, is_numeric: boolean}}
 *   Box
 */

/** A keyboard's own paste looks like typing, but for its length. */
const LONGEST_TYPED = 40;

/**
 * The edit at the end of `before` that makes `after`.
 * @param {string} before
 * @param {string} after
 */
function difference(before, after) {
  const [old, fresh] = [[...before], [...after]];
  let same = 0;
  while (same < old.length && old[same] === fresh[same]) same += 1;
  return { erased: old.length - same, text: fresh.slice(same).join("") };
}

export class TextBoxes {
  /** @type {Map<string, {input: HTMLInputElement, told: string}>} */
  #fields = new Map();
  /** @type {Box[]} */
  #boxes = [];
  #edits = 0;
  #editsShown = 0;
  #isComposing = false;
  #usesFingers = matchMedia("(pointer: coarse)").matches;
  #send;

  /** @param {import("./page.js").Send} send */
  constructor(send) {
    this.#send = send;
    stage.addEventListener("pointerdown", ({ pointerType, target }) => {
      this.#usesFingers = pointerType !== "mouse";
      if (!this.#usesFingers || target instanceof HTMLInputElement) return;
      for (const { input } of this.#fields.values()) input.blur();
    });
  }

  /**
   * @param {Box[]} boxes
   * @param {number} edits How many of ours the game had heard by then.
   */
  show(boxes, edits) {
    const before = this.#boxes;
    [this.#boxes, this.#editsShown] = [boxes, edits];
    for (const [name, { input }] of this.#fields) {
      if (boxes.some((box) => box.name === name)) continue;
      this.#fields.delete(name);
      input.blur();
      input.remove();
    }
    for (const { name, box, is_focused: isFocused, is_numeric: isNumeric } of boxes) {
      const { input } = this.#fields.get(name) ?? this.#add(name);
      input.inputMode = isNumeric ? "numeric" : "text";
      const [left, top, right, bottom] = box.map((edge) => edge / devicePixelRatio);
      const sides = Object.entries({ left, top, width: right - left, height: bottom - top });
      for (const [side, length] of sides) input.style.setProperty(side, `${length}px`);
      // A phone's keyboard covers half the screen, so there it waits for a tap.
      if (isFocused && !this.#usesFingers) input.focus({ preventScroll: true });
      if (!isFocused && before.some((old) => old.name === name && old.is_focused)) input.blur();
    }
    this.#followGame();
  }

  /** The game may refuse or rewrite what was typed. A word that is being composed is left alone. */
  #followGame() {
    if (this.#isComposing || this.#editsShown !== this.#edits) return;
    for (const { name, text } of this.#boxes) {
      const field = this.#fields.get(name);
      if (field && field.input.value !== text) field.input.value = field.told = text;
    }
  }

  /** @param {string} name */
  #add(name) {
    const input = document.createElement("input");
    const field = { input, told: "" };
    Object.assign(input, { autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
    input.setAttribute("autocapitalize", "off");
    input.setAttribute("aria-label", name);
    input.addEventListener("input", (event) => {
      const { erased, text } = difference(field.told, input.value);
      field.told = input.value;
      if (text.length > LONGEST_TYPED) this.#send("pasted", { text }, event);
      else this.#send("edited", { box: name, erased, text, number: ++this.#edits }, event);
    });
    input.addEventListener("compositionstart", () => (this.#isComposing = true));
    for (const type of ["compositionend", "blur"]) {
      input.addEventListener(type, () => {
        this.#isComposing = false;
        setTimeout(() => this.#followGame());
      });
    }
    // The game's caret is always at the end.
    for (const type of ["focus", "click"]) {
      input.addEventListener(type, () => {
        input.setSelectionRange(input.value.length, input.value.length);
      });
    }
    this.#fields.set(name, field);
    stage.append(input);
    return field;
  }
}
