// The first screen: an invitation to answer, or all the ways into a duel.
import { chooseTerms, withinLimits } from "./dialogs.js";
import { enable, input, onClick, onSubmit, one, show, write } from "./dom.js";
import { recall, remember } from "./memory.js";
import { parseCode } from "./protocol.js";
import { keptSeats } from "./seats.js";
import { letter } from "./sprites.js";
import { PHONE_SIZED, USUAL, described } from "./terms.js";
/** @import {Wish} from "./protocol.js" */

export const BAD_CODE = "A room code is 10 letters and digits, such as 7KQ2M-XW94C.";
const isPhone = matchMedia("(pointer: coarse) and (max-width: 760px)").matches;

/** Asks for a name, and what the visitor wants. */
export class Lobby {
  /** The room that the visitor is invited to, or "". */
  #room = "";
  #terms = withinLimits(recall("terms", isPhone ? { ...USUAL, ...PHONE_SIZED } : USUAL));
  #isPrivate;
  #enter;

  /**
   * @param {boolean} isPrivate A hosted game has one room.
   * @param {(wish: Wish) => void} enter @param {(room: string) => void} join
   */
  constructor(isPrivate, enter, join) {
    this.#isPrivate = isPrivate;
    this.#enter = enter;
    input("#name").value = recall("name", "");
    const go = (/** @type {Wish} */ wish) => this.go(wish);
    /** @param {"join" | "watch"} want */
    const goByCode = (want) => {
      const room = parseCode(input("#code").value);
      if (!room) this.open("", BAD_CODE);
      else if (want === "join") join(room);
      else go({ want, room });
    };
    onSubmit("#entry", () => {
      if (this.#room) go({ want: "join", room: this.#room });
      else one(isPrivate ? "#code" : "#create").focus();
    });
    onClick("#just-watch", () => go({ want: "watch", room: this.#room }));
    onClick("#decline", () => this.open());
    onClick("#create", () => go({ want: "create" }));
    onClick("#pair", () => go({ want: "pair" }));
    onClick("[data-bot]", (button) => go({ want: "create", bot: button.dataset.bot }));
    onSubmit("#by-code", () => goByCode("join"));
    onClick("#watch", () => goByCode("watch"));
    onClick("#change-own", () =>
      chooseTerms(this.#terms, "Use these", (terms) => {
        remember("terms", (this.#terms = terms));
        this.open();
      }),
    );
  }

  get name() {
    return input("#name").value.trim();
  }

  /** @param {Wish} wish */
  go(wish) {
    remember("name", this.name);
    this.#enter({ name: this.name, terms: this.#terms, ...wish });
  }

  open(room = "", trouble = "", isFull = false) {
    const isNewlyShown = one("#lobby").hidden;
    this.#room = room;
    history.replaceState(null, "", room ? `#${room}` : location.pathname);
    show("#table, #loading", false);
    show("#lobby", true);
    show("#invited", room);
    one("#accept").classList.toggle("primary", !isFull);
    one("#just-watch").classList.toggle("primary", isFull);
    this.#offerSeats(room);
    show("#decline", !this.#isPrivate);
    show("#ways", !room && !this.#isPrivate);
    show("#by-code", !room);
    letter(one("#greeting"), room ? "You are invited" : "Duel");
    write("#own-terms", described(this.#terms));
    write("#trouble", trouble);
    this.#setBusy(false);
    // On a phone that would bring up the keyboard, over the buttons.
    if (isNewlyShown && !document.body.matches(".is-touched")) input("#name").focus();
  }

  wait() {
    write("#trouble", "Connecting...");
    this.#setBusy(true);
  }

  /** A second wish, while the first is on its way, would take a second seat. @param {boolean} isBusy */
  #setBusy(isBusy) {
    one("#lobby").setAttribute("aria-busy", `${isBusy}`);
    enable("#lobby form button", !isBusy);
  }

  /** Each by its player's name, since two may share the browser. @param {string} room */
  #offerSeats(room) {
    const buttons = keptSeats(room).map(({ token, name }) => {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.append(`Move ${name ? `${name}'s` : "my"} seat to this tab`);
      button.onclick = () => this.#enter({ want: "return", room, token });
      return button;
    });
    one("#kept-seats").replaceChildren(...buttons);
  }
}
