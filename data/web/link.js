// The WebSocket to the server, and the way back to the same seat when it drops.
import { sayFarewell, sendFarewells } from "./farewell.js";
import { ANSWER_MS, LEAVE, dial, whyUnreachable } from "./socket.js";
/** @import {Request, Update, Wish} from "./protocol.js" */

const RETRY_MS = 1500;
/** Tries are counted, and not time, which also passes while a phone is locked. */
const MOST_TRIES = 80;
/** These go on for the half hour that an invitation lasts. */
const SLOW_RETRY_MS = 10000;
const MOST_PATIENT_TRIES = 250;
const LONG_HIDDEN_MS = 10000;
/** The server allows 20 messages a second, and 60 at once. */
const PACE_MS = 55;
const BURST = 40;

/** Carries requests to the server and its updates back, over one socket after another. */
export class Link {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Wish | undefined} */
  #wish;
  /** @type {Request[]} */
  #queue = [];
  #wasWelcomed = false;
  #isUp = false;
  #tries = 0;
  #timer = 0;
  #pacedUntil = -Infinity;
  #tell;
  #isPatient;

  /** @param {(update: Update) => void} tell @param {() => boolean} isPatient */
  constructor(tell, isPatient) {
    this.#tell = tell;
    this.#isPatient = isPatient;
    let hiddenAt = Infinity;
    // A phone that was locked may hold a dead socket, and never hear of it.
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (!this.#isUp || Date.now() - hiddenAt > LONG_HIDDEN_MS) this.#redial();
    });
    addEventListener("online", () => this.#redial());
  }

  /** @param {Wish} wish */
  async open(wish) {
    this.close();
    this.#wish = wish;
    await sendFarewells();
    if (this.#wish === wish) this.#dial();
  }

  /**
   * False while there is no connection. Nothing waits for one, since a late move may be wrong.
   * @param {Request} request
   */
  send(request) {
    if (this.#isUp && this.#queue.push(request) === 1) this.#flush();
    return this.#isUp;
  }

  /** Takes the socket for dead unless something comes soon. */
  expectNews() {
    this.#timer ||= setTimeout(() => this.#lost(), ANSWER_MS);
  }

  /** @param {{room: string, token: string} | null} seat The one to give up, if any. */
  leave(seat) {
    if (seat) sayFarewell(seat, this.#isUp ? this.#release() : undefined);
    this.close();
  }

  close() {
    const socket = this.#release();
    // The server may have given a seat whose token never came.
    const isNewcomer = !this.#wasWelcomed && this.#wish?.want !== "return";
    if (isNewcomer && socket?.readyState === WebSocket.OPEN) socket.send(LEAVE);
    socket?.close();
    this.#wish = undefined;
    this.#wasWelcomed = false;
  }

  #flush() {
    while (this.#queue.length) {
      const now = performance.now();
      if (this.#pacedUntil > now) {
        setTimeout(() => this.#flush(), PACE_MS);
        return;
      }
      this.#pacedUntil = Math.max(this.#pacedUntil, now - BURST * PACE_MS) + PACE_MS;
      this.#socket?.send(JSON.stringify(this.#queue.shift()));
      this.expectNews();
    }
  }

  #redial() {
    if (this.#wasWelcomed) this.#dial();
  }

  #dial() {
    if (!this.#wish) return;
    const old = this.#release();
    const socket = (this.#socket = dial(this.#wish));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#lost();
    // Closed any sooner, it would tell the room that the player had dropped.
    for (const type of ["message", "close"]) socket.addEventListener(type, () => old?.close());
    this.expectNews();
  }

  /** @param {Update} update */
  #receive(update) {
    this.#stopTimer();
    if (update.type === "welcome") {
      this.#wish = {
        want: update.seat ? "return" : "watch",
        room: update.room,
        token: update.token,
      };
      this.#wasWelcomed = this.#isUp = true;
      this.#tries = 0;
    } else if (update.type === "closed") {
      if (update.reason === "flooding") return this.#lost();
      this.close();
    }
    this.#tell(update);
  }

  async #lost() {
    const most = this.#isPatient() ? MOST_PATIENT_TRIES : MOST_TRIES;
    if (this.#wasWelcomed && this.#tries++ < most) {
      this.#release()?.close();
      const pause = this.#tries > MOST_TRIES ? SLOW_RETRY_MS : RETRY_MS;
      this.#timer = setTimeout(() => this.#dial(), this.#tries > 1 ? pause : 0);
      this.#tell({ type: "dropped" });
      return;
    }
    this.close();
    const text = await whyUnreachable();
    if (!this.#wish) this.#tell({ type: "closed", reason: "unreachable", text });
  }

  #release() {
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    this.#stopTimer();
    this.#socket = undefined;
    this.#isUp = false;
    this.#queue = [];
    return socket;
  }

  #stopTimer() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }
}
