// How the table tells its news: in the status line, in the tab's title, and aloud.
import { one, write } from "./dom.js";
import { LAST_SECONDS } from "./duel.js";
import { play } from "./sounds.js";
import { attention, missed, status } from "./words.js";
/** @import {Duel} from "./duel.js" */
/** @import {Update} from "./protocol.js" */

export const TITLE = document.title;
const LAST_CHANCE = "One more miss and you lose.";
const REMARK_MS = 5000;
const BLAST_SECONDS = 0.6;

/** Keeps the status line and the title true, and plays each sound once. */
export class Notices {
  /** While there is one, it takes the status line. */
  prompt = "";
  #remark = { text: "", isWarning: false, until: 0 };
  /** Until when each seat's miss is news. Both clocks of a parallel duel can run out together. */
  #misses = /** @type {Map<string, number>} */ (new Map());
  #attention = "";
  /** @type {number | null} */
  #seconds = null;
  #duel;

  /** @param {Duel} duel */
  constructor(duel) {
    this.#duel = duel;
  }

  /** @param {string} text */
  remark(text, isWarning = false) {
    this.#remark = { text, isWarning, until: performance.now() + REMARK_MS };
    this.show();
  }

  clear() {
    this.#remark.until = 0;
    this.#misses.clear();
  }

  /** @param {Update} update */
  announce(update) {
    const duel = this.#duel;
    if ("standings" in update || update.type === "over") this.#remark.until = 0;
    if (update.type === "field" || ("standings" in update && !duel.terms.parallel))
      this.#misses.clear();
    switch (update.type) {
      case "dug":
        this.#misses.delete(update.seat);
        return play("dig");
      case "flag":
        return play(update.on ? "mark" : "unmark");
      case "said":
        return play("chat");
      case "refusal":
        this.remark(update.text, true);
        return play("refuse");
      case "lapsed":
        this.#misses.set(update.seat, performance.now() + REMARK_MS);
        return play("warning");
      case "pointed":
        if (update.seat !== duel.seat)
          this.remark(`${duel.name(update.seat)} points at the green square.`);
        return;
      case "over": {
        if (update.ending !== "out of time") this.#misses.clear();
        const isBlast = update.summary.exploded.length > 0;
        const hasLost = duel.seat && duel.seat !== update.winner;
        if (isBlast) play("blast");
        play(hasLost ? "game-over" : "win", isBlast ? BLAST_SECONDS : 0);
      }
    }
  }

  show() {
    const duel = this.#duel;
    const { text, isWarning } = this.#news();
    const isDeciding = duel.isLastChance && duel.isConnected;
    write("#status", isDeciding ? `${LAST_CHANCE} ${text}` : text);
    one("#status").classList.toggle("is-warning", isWarning || isDeciding);

    const seconds = duel.mayDig ? duel.secondsLeft(duel.seat) : null;
    if (seconds && seconds <= LAST_SECONDS && seconds !== this.#seconds) play("tick");
    this.#seconds = seconds;

    const call = attention(duel);
    if (call && call !== this.#attention) play("turn");
    this.#attention = call;
    document.title = call ? `\u25cf ${call} - ${TITLE}` : TITLE;
  }

  #news() {
    const duel = this.#duel;
    const now = performance.now();
    const late = [...this.#misses].filter(([, until]) => now < until).map(([seat]) => seat);
    if (this.prompt) return { text: this.prompt, isWarning: false };
    if (now < this.#remark.until) return this.#remark;
    if (late.length) return { text: missed(duel, late), isWarning: true };
    return { text: status(duel), isWarning: !duel.isConnected };
  }
}
