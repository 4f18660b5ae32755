// Starts the page, and takes the visitor from the link or the lobby to the table and back.
import { setUpButtons } from "./buttons.js";
import { setUpDialogs } from "./dialogs.js";
import { onClick, one, show } from "./dom.js";
import { sendFarewells } from "./farewell.js";
import { Link } from "./link.js";
import { BAD_CODE, Lobby } from "./lobby.js";
import { TITLE } from "./notices.js";
import { parseCode } from "./protocol.js";
import * as seats from "./seats.js";
import { setUpSounds } from "./sounds.js";
import { loadSprites } from "./sprites.js";
import { Table } from "./table.js";
/** @import {Closed, Update, Welcome, Wish} from "./protocol.js" */

const SEAT_GONE = "The room has closed, or somebody else has your seat.";
const SEAT_MOVED = "Your seat was taken up from elsewhere.";

const [server] = await Promise.all([fetch("server.json").then((got) => got.json()), loadSprites()]);
const link = new Link(receive, () => !table.duel.game);
export const table = new Table(link, leave);
const lobby = new Lobby(server.private, enter, (room) => goTo(room, true));
/** What Reconnect asks for, once there has been a welcome. @type {Wish} */
let wish = { want: "join" };

/** @param {Wish} chosen */
function enter(chosen) {
  lobby.wait();
  link.open((wish = chosen));
}

/** @param {{room: string, token: string}} seat @returns {Wish} */
const wayBackTo = ({ room, token }) => ({ want: token ? "return" : "watch", room, token });

/** Back to a seat that a closed tab left there, if it is plain which. @param {string} room */
async function goTo(room, wantsToPlay = false) {
  lobby.wait();
  const empty = await seats.emptySeats(room);
  if (empty.length === 1) enter(wayBackTo(empty[0]));
  else if (wantsToPlay && !seats.keptSeats(room).length) lobby.go({ want: "join", room });
  else lobby.open(room);
}

function leave() {
  const { room, seat, closed } = table.duel;
  const own = seats.ownSeat();
  const isStillKept = !closed || ["unreachable", "full"].includes(closed.reason);
  link.leave(own?.token && isStillKept ? own : null);
  if (own) seats.forgetSeat(own.token);
  seats.releaseSeat();
  table.clear();
  document.title = TITLE;
  // A watcher may be getting up to play, and a hosted game has no other room.
  lobby.open(server.private || !seat ? room : "");
}

/** @param {Welcome} welcome */
function sitDown({ room, token }) {
  const before = seats.ownSeat();
  if (before && before.token !== token) seats.forgetSeat(before.token);
  seats.holdSeat({ room, token });
  seats.tellOtherTabs(token);
  wish = wayBackTo({ room, token });
  history.replaceState(null, "", `#${room}`);
  show("#lobby, #loading", false);
  show("#table", true);
}

/** @param {Update} update */
function receive(update) {
  if (update.type === "welcome") sitDown(update);
  if (update.type === "closed" && update.reason === "replaced") seats.releaseSeat();
  if (update.type !== "closed") table.receive(update);
  else if (one("#table").hidden) turnedAway(update);
  else table.receive(update.reason === "no-room" ? { ...update, text: SEAT_GONE } : update);
  const name = table.duel.me?.name;
  if (update.type === "company" && name) seats.noteOnSeat({ name });
}

/** @param {Closed} closed */
function turnedAway({ reason, text }) {
  const { want, room = "", token = "" } = wish;
  if (reason === "no-room" && want === "return") {
    // A newcomer may have the seat, in a room that is still there.
    seats.forgetSeat(token);
    seats.releaseSeat();
    lobby.go({ want: "join", room });
  } else {
    lobby.open(reason === "no-room" ? "" : room, text, reason === "full" && want === "join");
  }
}

async function followLink() {
  const room = parseCode(location.hash);
  const before = seats.seatBeforeReload();
  if (!room) lobby.open("", location.hash && `That link is cut short or mistyped. ${BAD_CODE}`);
  else if (before.room === room) enter(wayBackTo(before));
  else await goTo(room);
}

setUpButtons();
setUpDialogs();
setUpSounds();
seats.answerOtherTabs(() => {
  link.close();
  receive({ type: "closed", reason: "replaced", text: SEAT_MOVED });
});
onClick("#reconnect", () => {
  table.receive({ type: "dropped" });
  enter(wish);
});
onClick("#sit", () => link.send({ type: "sit", name: lobby.name }));
onClick(".meet-another", () => {
  leave();
  lobby.go({ want: "pair" });
});
addEventListener("hashchange", () => location.reload());
sendFarewells();
await followLink();
