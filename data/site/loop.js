/**
 * Turns Python's loop. There is one thread, so the order matters: a frame reaches the screen before
 * slow work begins, and input that was made during the work is heard before the work's answer.
 */

/** Milliseconds. A hidden page gets no animation frames, and is then drawn ever more seldom. */
const [USUAL_PAINT, LONGEST_PAINT] = [100, 1600];
/** After work that took this long, input may be queued in the browser. */
const SLOW_WORK = 30;
const FOR_QUEUED_INPUT = 10;
/** Where a frame takes longer than the first, none is begun for the second after a finger lands. */
const [SLOW_PAINT, USUAL_TAP] = [25, 150];

/**
 * @typedef {object} Tab See `xtmines/platform/browser/tab.py`.
 * @property {(batch: string) => void} hear
 * @property {() => number | undefined} turn
 * @property {() => boolean} has_work
 * @property {() => void} work
 */

export class Loop {
  /** @type {object[]} */
  #heard = [];
  /** @type {Tab | undefined} */
  #tab;
  #timer = 0;
  #dueAt = Infinity;
  #isPainting = false;
  #patience = USUAL_PAINT;
  #isPaintSlow = false;
  /** A tap should not wait behind a frame that only moves the clock on. */
  #quietUntil = 0;
  #isResting = false;
  #isAsked = false;
  /** Work was done, whose answer may change what should be done next. */
  #isAnswerOwed = false;
  /** Unlike a timer, a message to oneself is never put off. */
  #soon = new MessageChannel();
  #graphics;
  #fail;

  /**
   * @param {{frames: number}} graphics
   * @param {(error: unknown) => void} fail
   */
  constructor(graphics, fail) {
    this.#graphics = graphics;
    this.#fail = fail;
    this.#soon.port1.onmessage = () => {
      this.#isAsked = false;
      this.#step();
    };
  }

  /** @param {Tab} tab */
  start(tab) {
    this.#tab = tab;
    this.#dueAt = 0;
    this.#awaitPaint();
  }

  stop() {
    this.#tab = undefined;
  }

  /** @param {Record<string, unknown>} message */
  hear(message) {
    if (message.phase === "UP") this.#quietUntil = 0;
    if (message.phase === "DOWN" && this.#isPaintSlow)
      this.#quietUntil = performance.now() + USUAL_TAP;
    this.#heard.push(message);
    this.#ask();
  }

  #ask() {
    if (!this.#isAsked) this.#soon.port2.postMessage(null);
    this.#isAsked = true;
  }

  #step() {
    const tab = this.#tab;
    if (!tab || this.#isResting || (this.#isPainting && !this.#heard.length)) return;
    clearTimeout(this.#timer);
    postMessage({ type: "busy" });
    try {
      this.#advance(tab);
    } catch (error) {
      this.stop();
      this.#fail(error);
    }
    postMessage({ type: "idle" });
  }

  /** @param {Tab} tab */
  #advance(tab) {
    if (!this.#heard.length && !this.#isAnswerOwed && tab.has_work()) {
      const began = performance.now();
      tab.work();
      if (performance.now() - began > SLOW_WORK) return this.#rest();
    }
    this.#turn(tab);
  }

  #rest() {
    this.#isResting = this.#isAnswerOwed = true;
    setTimeout(() => {
      this.#isResting = false;
      this.#ask();
    }, FOR_QUEUED_INPUT);
  }

  /** @param {Tab} tab */
  #turn(tab) {
    const frames = this.#graphics.frames;
    this.#isAnswerOwed = false;
    if (this.#heard.length) tab.hear(JSON.stringify(this.#heard.splice(0), wellFormed));
    this.#dueAt = performance.now() + 1000 * (tab.turn() ?? Infinity);
    if (this.#graphics.frames > frames) this.#awaitPaint();
    else this.#schedule();
  }

  /** Also keeps an animation from drawing faster than the screen can show it. */
  #awaitPaint() {
    if (this.#isPainting) return;
    this.#isPainting = true;
    const began = performance.now();
    const painted = (/** @type {number} */ patience) => {
      this.#patience = Math.min(patience, LONGEST_PAINT);
      cancelAnimationFrame(frame);
      clearTimeout(limit);
      this.#isPainting = false;
      this.#isPaintSlow = performance.now() - began > SLOW_PAINT;
      this.#schedule();
    };
    const frame = requestAnimationFrame(() => painted(USUAL_PAINT));
    const limit = setTimeout(() => painted(2 * this.#patience), this.#patience);
  }

  #schedule() {
    clearTimeout(this.#timer);
    const wait = Math.max(this.#dueAt, this.#quietUntil) - performance.now();
    if (wait <= 0 || this.#tab?.has_work()) this.#ask();
    else if (wait < 2 ** 31) this.#timer = setTimeout(() => this.#step(), Math.ceil(wait));
  }
}

/**
 * Half of a surrogate pair is no text to Python.
 * @type {(key: string, value: unknown) => unknown}
 */
const wellFormed = (_, value) =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
