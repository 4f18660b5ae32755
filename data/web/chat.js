// The chat. Its box keeps the keyboard until the player leaves it.
import { input, onClick, onSubmit, one, write } from "./dom.js";
/** @import {Duel} from "./duel.js" */

const LINES_KEPT = 50;
/** @type {Record<string, number>} */
const SCROLLS = { ArrowUp: -40, ArrowDown: 40, PageUp: -80, PageDown: 80 };

/** The lines and the box, which on a phone hide behind a button. */
export class Chat {
  box = input("#line");
  #lines = one("#lines");
  #unread = 0;
  /** The refused lines at the start of the box. */
  #unsaid = "";
  #duel;
  #say;

  /** @param {Duel} duel @param {(text: string) => boolean} say */
  constructor(duel, say) {
    this.#duel = duel;
    this.#say = say;
    onSubmit("#say", () => this.send());
    // The result takes some of the lines' room, and so does a phone's keyboard.
    new ResizeObserver(() => this.#showNewest()).observe(this.#lines);
    onClick("#show-chat", () => this.#unfold(!one("#table").matches(".is-chatting")));
    this.box.addEventListener("keydown", ({ key }) => this.#lines.scrollBy(0, SCROLLS[key] ?? 0));
  }

  get isInSight() {
    return this.#lines.offsetParent !== null;
  }

  send() {
    this.box.focus();
    if (this.box.value.trim() && this.#say(this.box.value)) this.box.value = "";
  }

  /** Before whatever has been typed since. @param {string} line */
  putBack(line) {
    const { value } = this.box;
    const earlier = value.startsWith(this.#unsaid) ? this.#unsaid : "";
    const since = value.slice(earlier.length);
    this.#unsaid = earlier ? `${earlier} ${line}` : line;
    this.box.value = `${this.#unsaid}${since && " "}${since.trimStart()}`;
  }

  open() {
    this.#unfold(true);
    this.box.focus();
  }

  clear() {
    this.#lines.replaceChildren();
    this.#count(0);
  }

  /** @param {string} seat @param {string} text @param {boolean} isNews */
  add(seat, text, isNews) {
    // <bdi> keeps right-to-left text from reordering the name beside it.
    const [line, name, words] = ["p", "bdi", "bdi"].map((tag) => document.createElement(tag));
    name.append(this.#duel.name(seat));
    words.append(text);
    line.append(name, ": ", words);
    line.classList.toggle("is-first", seat === this.#duel.firstSeat);
    this.#lines.append(line);
    if (this.#lines.children.length > LINES_KEPT) this.#lines.firstChild?.remove();
    this.#showNewest();
    if (isNews && !this.isInSight) this.#count(this.#unread + 1);
  }

  /** @param {boolean} isOpen */
  #unfold(isOpen) {
    one("#table").classList.toggle("is-chatting", isOpen);
    one("#show-chat").setAttribute("aria-expanded", `${isOpen}`);
    this.#count(0);
  }

  #showNewest() {
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  /** @param {number} unread */
  #count(unread) {
    this.#unread = unread;
    write("#show-chat", unread ? `Chat (${unread})` : "Chat");
    one("#show-chat").classList.toggle("has-news", unread > 0);
  }
}
