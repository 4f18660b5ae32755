// Whose turn it is, a card for each player, and the figures under the field.
import { one, typed, write } from "./dom.js";
import { LAST_SECONDS } from "./duel.js";
import { letter, setSprite } from "./sprites.js";
import { minesOf } from "./terms.js";
import { call, counted } from "./words.js";
/** @import {Duel} from "./duel.js" */

const MISSES_IN_ALL = 6;
const MISSES_IN_A_ROW = 3;
const BLANK = { text: "\xa0", share: 0, figure: "", isLast: false };

const { content } = typed("#card", HTMLTemplateElement);
one("#cards").append(content.cloneNode(true), content.cloneNode(true));

/** @param {Duel} duel */
export function showScoreboard(duel) {
  const banner = one("#banner");
  banner.classList.toggle("is-due", duel.mayDig);
  banner.classList.toggle("is-won", duel.over?.winner === duel.seat && !duel.hasNewcomer);
  letter(one("#call"), call(duel));
  const seconds = duel.isConnected ? duel.secondsLeft(duel.turn ?? duel.seat) : null;
  letter(one("#countdown"), `${seconds ?? ""}`);
  showCard(one(".player:first-child"), duel, duel.firstSeat);
  showCard(one(".player:last-child"), duel, duel.firstSeat === "a" ? "b" : "a");
  const mines = minesOf(duel.terms);
  letter(one("#mines"), `${mines}`);
  letter(one("#flags-left"), duel.seat ? `${mines - duel.flags.size}` : "-");
  letter(one("#game"), `${duel.game || "-"}`);
  letter(one("#watchers"), `${duel.watchers}`);
}

/** @param {HTMLElement} card @param {Duel} duel @param {string} seat */
function showCard(card, duel, seat) {
  const player = duel.players.find((each) => each.seat === seat);
  const seconds = duel.isConnected ? duel.secondsLeft(seat) : null;
  const isLate = seconds !== null && seconds <= LAST_SECONDS;
  card.classList.toggle("is-due", seconds !== null);
  card.classList.toggle("is-late", isLate);
  card.classList.toggle("is-absent", player?.presence !== "here");
  // The result stays for a newcomer's opponent, but the newcomer had no part in it.
  const hasEnded = duel.over && (!duel.hasNewcomer || seat === duel.seat);
  const fate = duel.over?.winner === seat ? "cool" : "dead";
  setSprite(one(".face", card), `face/${hasEnded ? fate : isLate ? "scared" : "content"}`);
  write(one(".name", card), player?.name ?? "Empty seat");
  write(one(".standing", card), player ? standingOf(duel, player) : "Waiting");
  const { text, share, figure, isLast } = hasEnded
    ? flagsOf(duel, seat)
    : duel.game && !duel.over
      ? clockOf(duel, seat, seconds)
      : BLANK;
  write(one(".misses", card), text);
  one(".misses", card).classList.toggle("is-last", isLast);
  one(".bar", card).style.width = `${100 * share}%`;
  letter(one(".figure", card), figure);
}

/** @param {Duel} duel @param {Duel["players"][0]} player */
function standingOf(duel, { presence, ready, wins, seat }) {
  if (presence !== "here") return presence === "left" ? "Has left" : "Lost the connection";
  const words = [
    seat === duel.seat && "You",
    counted(wins, "win"),
    ready && !duel.isPlaying && "ready",
  ];
  return words.filter(Boolean).join(", ");
}

/** @param {Duel} duel @param {string} seat @param {number | null} seconds */
function clockOf(duel, seat, seconds) {
  const {
    misses = 0,
    in_a_row: inARow = 0,
    last_chance: isLast = false,
  } = duel.standing(seat) ?? {};
  return {
    text: `Misses ${misses}/${MISSES_IN_ALL}, in a row ${inARow}/${MISSES_IN_A_ROW}`,
    share: (seconds ?? 0) / duel.terms.seconds,
    figure: `${seconds ?? ""}`,
    isLast,
  };
}

/** After the end, the two bars show how close it was. @param {Duel} duel @param {string} seat */
function flagsOf(duel, seat) {
  const { right = 0, flags = [] } =
    duel.over?.summary.hands.find((hand) => hand.seat === seat) ?? {};
  const wrong = flags.length > right ? ` (${flags.length - right} wrong)` : "";
  return {
    text: `${seat === duel.firstSeat ? "Red" : "Green"} flags: ${flags.length}${wrong}`,
    share: right / minesOf(duel.terms),
    figure: `${right}/${minesOf(duel.terms)}`,
    isLast: false,
  };
}
