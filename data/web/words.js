// How the duel stands, in words: for the banner, the status line and the tab's title.
import { keyOf } from "./duel.js";
/** @import {Duel} from "./duel.js" */
/** @import {Square} from "./protocol.js" */

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** The pixel font has no letters for most names, so these words hold none. @param {Duel} duel */
export function call(duel) {
  if (duel.hasNewcomer && duel.mayGetReady) return duel.me?.ready ? "Waiting..." : "Ready?";
  if (duel.over && duel.seat) return duel.over.winner === duel.seat ? "You win!" : "You lose";
  if (duel.over) return "Game over";
  if (!duel.isConnected) return duel.closed ? "Cut off" : "Reconnecting...";
  if (!duel.seat) return "Watching";
  if (!duel.game) return duel.opponent && !duel.me?.ready ? "Ready?" : "Waiting...";
  if (duel.terms.parallel) return "Dig at will";
  return duel.mayDig ? "Your turn" : "Their turn";
}

/** @param {Duel} duel */
export function status(duel) {
  if (!duel.isConnected) return duel.closed?.text ?? "Not connected.";
  const absent = duel.players.find((player) => player.presence !== "here");
  const offer = !duel.seat && duel.hasVacancy ? " You can take the seat." : "";
  if (absent?.presence === "left") return `${absent.name} has left.${offer}`;
  if (absent && !duel.mayDig)
    return `${absent.name} has lost the connection, and may come back.${offer}`;
  if (!duel.isPlaying) return betweenGames(duel);
  if (!duel.turn) return duel.seat ? "Dig at will." : "Both dig at will.";
  if (duel.mayDig) return duel.counts.size ? "Your turn." : "Your turn. The first dig is safe.";
  return `${duel.name(duel.turn)} to dig.${duel.seat ? " You can place flags meanwhile." : ""}`;
}

/** @param {Duel} duel */
function betweenGames(duel) {
  const { me, proposer } = duel;
  const other = duel.opponent?.name;
  if (!duel.seat && duel.hasVacancy) return "A seat is empty. You can take it.";
  if (duel.players.length < 2) return "Waiting for an opponent.";
  if (proposer && proposer === duel.seat) return `You propose new terms to ${other}.`;
  if (proposer && !me?.ready) return `${duel.name(proposer)} proposes new terms.`;
  if (me?.ready) return `Waiting for ${other} to be ready.`;
  const ready = duel.players.find((player) => player.ready);
  const isRematch = duel.over && !duel.hasNewcomer;
  if (ready) return `${ready.name} is ready${isRematch ? " for a rematch" : ""}.`;
  if (duel.hasNewcomer && other) return `${other} has joined.`;
  return `The ${duel.over ? "next " : ""}game begins when both are ready.`;
}

/** @param {Duel} duel @param {string[]} seats Those who have just missed a turn. */
export function missed(duel, seats) {
  const names = seats.filter((seat) => seat !== duel.seat).map((seat) => duel.name(seat));
  if (names.length < seats.length) names.unshift("You");
  return `${names.join(" and ")}${seats.length > 1 ? " both" : ""} missed a turn.`;
}

/** The chance that each mine that was dug had at the decision, or "". @param {Duel} duel */
export function risk({ over, odds }) {
  const risks = odds ? over?.summary.exploded.map((mine) => `${odds.get(keyOf(mine))}%`) : [];
  if (!risks?.length) return "";
  return `The ${risks.length > 1 ? "risks there were" : "risk there was"} ${risks.join(" and ")}.`;
}

/** What somebody in another tab should come back for, or "". @param {Duel} duel */
export function attention(duel) {
  if (duel.mayDig) return call(duel);
  if (!duel.mayGetReady || duel.me?.ready || duel.opponent?.presence !== "here") return "";
  if (duel.opponent.ready) return `${duel.opponent.name} is ready`;
  return duel.over && !duel.hasNewcomer ? "" : `${duel.opponent.name} has joined`;
}

/** For a screen reader. @param {Duel} duel @param {Square} square */
export function spoken(duel, square) {
  const key = keyOf(square);
  const isMine = duel.over?.summary.mines.some((mine) => keyOf(mine) === key);
  const cover = `${duel.flags.has(key) ? "flagged" : "covered"}${isMine ? " mine" : ""}`;
  return `${duel.counts.get(key) ?? cover}, column ${square[0] + 1}, row ${square[1] + 1}`;
}
