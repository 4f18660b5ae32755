// The seats that this browser holds, and which of its tabs sits in each.
import { PREFIX, recall, remember } from "./memory.js";

/**
 * A watcher's token is empty. `lit` is a game's number, its lit button, and the one before Point.
 * @typedef {{room: string, token: string, name?: string,
 *   lit?: [number, "flag" | "point" | null, "flag" | null]}} Seat
 */

const SEATS_KEPT = 8;
const ANSWER_MS = 1000;

const tabs = new BroadcastChannel(PREFIX + "tabs");
const kept = () => recall("seats", /** @type {Seat[]} */ ([])).filter((seat) => seat?.token);
/** @type {Seat | null} */
let own = null;

/** Where this tab sits or watches. */
export const ownSeat = () => own;

export const seatBeforeReload = () => recall("seat", { room: "", token: "" }, "sessionStorage");

/** Two players may share the browser, so there can be two. @param {string} room */
export const keptSeats = (room) => kept().filter((seat) => seat.room === room);

/** @param {Seat} seat */
export function holdSeat(seat) {
  own = { ...kept().find(({ token }) => token === seat.token), ...seat };
  remember("seat", { room: own.room, token: own.token }, "sessionStorage");
  if (!own.token) return;
  const others = kept().filter(({ token }) => token !== seat.token);
  remember("seats", [own, ...others].slice(0, SEATS_KEPT));
}

/** @param {Partial<Seat>} facts */
export const noteOnSeat = (facts) => own && holdSeat({ ...own, ...facts });

/** The browser keeps it, for the tab that has it now. */
export function releaseSeat() {
  remember("seat", (own = null), "sessionStorage");
}

/** @param {string} token */
export function forgetSeat(token) {
  remember(
    "seats",
    kept().filter((seat) => seat.token !== token),
  );
}

/** The server cannot tell a tab whose connection is down. @param {string} token */
export const tellOtherTabs = (token) => tabs.postMessage({ taken: token });

/** @param {() => void} onTaken Called when another tab takes this one's seat. */
export function answerOtherTabs(onTaken) {
  tabs.addEventListener("message", ({ data }) => {
    if (!own?.token) return;
    if (data.asked === own.token) tabs.postMessage({ held: own.token });
    if (data.taken === own.token) onTaken();
  });
}

/** Those of the room's kept seats in which no open tab sits. @param {string} room */
export async function emptySeats(room) {
  const seats = keptSeats(room);
  const answers = seats.map(({ token }) => {
    tabs.postMessage({ asked: token });
    return new Promise((resolve) => {
      tabs.addEventListener("message", ({ data }) => data.held === token && resolve(true));
      setTimeout(resolve, ANSWER_MS, false);
    });
  });
  const areHeld = await Promise.all(answers);
  return seats.filter((_, index) => !areHeld[index]);
}
