// Leaving. The server is told until it has heard, through a dead connection and a reload alike.
import { recall, remember } from "./memory.js";
import { ANSWER_MS, LEAVE, dial } from "./socket.js";

/** @typedef {{room: string, token: string, until: number}} Farewell */

const RETRY_MS = 3000;
/** By then the room has closed by itself. */
const OWED_MS = 30 * 60 * 1000;

const stored = () =>
  recall("leaving", /** @type {Farewell[]} */ ([])).filter((each) => each?.until > Date.now());
const owed = new Set(stored());
let round = Promise.resolve();
let timer = 0;

/** @param {{room: string, token: string}} seat @param {WebSocket} [socket] One that sits there. */
export function sayFarewell({ room, token }, socket) {
  const farewell = { room, token, until: Date.now() + OWED_MS };
  owed.add(farewell);
  remember("leaving", [...stored(), farewell]);
  if (socket) {
    socket.send(LEAVE);
    const answered = awaitAnswer(farewell, socket);
    round = round.then(() => answered);
  }
  sendFarewells();
}

/** Tries each once. Wait for it before joining, or the old seat may be in the way. */
export function sendFarewells() {
  return (round = round.then(async () => {
    clearTimeout(timer);
    for (const each of owed) if (each.until < Date.now()) owed.delete(each);
    await Promise.all([...owed].map(returnToLeave));
    if (owed.size) timer = setTimeout(sendFarewells, RETRY_MS);
  }));
}

/** @param {Farewell} farewell */
function returnToLeave(farewell) {
  const socket = dial({ want: "return", room: farewell.room, token: farewell.token });
  socket.addEventListener("open", () => socket.send(LEAVE));
  return awaitAnswer(farewell, socket);
}

/** The server answers by closing in good order. @param {Farewell} farewell @param {WebSocket} socket */
async function awaitAnswer(farewell, socket) {
  const wasHeard = await new Promise((resolve) => {
    socket.onmessage = ({ data }) => JSON.parse(data).reason === "full" && resolve(false);
    socket.onclose = ({ wasClean }) => resolve(wasClean);
    setTimeout(resolve, ANSWER_MS, false);
  });
  socket.close();
  if (!wasHeard) return;
  owed.delete(farewell);
  remember(
    "leaving",
    stored().filter((each) => each.token !== farewell.token),
  );
}
