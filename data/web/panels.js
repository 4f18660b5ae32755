// The panels that come and go: the invitation, Ready, the result, and a lost connection.
import { all, enable, one, show, write } from "./dom.js";
import { described } from "./terms.js";
import { risk, status } from "./words.js";
/** @import {Duel} from "./duel.js" */

const TRYING = "The connection has dropped, or the server is down. Trying to take you back...";

/** @param {Duel} duel */
export function showPanels(duel) {
  const { me, opponent, over, closed } = duel;
  show("#gathering", duel.isConnected && me && !duel.game);
  show("#inviting", !opponent);
  const wait = duel.areStrangers ? "Waiting for the next visitor" : "Send this link to a friend";
  write("#invite-title", duel.departed ? `${duel.departed} has gone. ${wait}` : wait);
  show("#readying", opponent);
  write("#rivals", `You against ${opponent?.name ?? ""}`);
  write("#readiness", status(duel));

  showResult(duel);
  showTerms(duel);
  showNextGame(duel);

  show("#cut-off", !duel.isConnected && !(over && closed));
  write("#why", closed?.text ?? TRYING);
  show("#cut-off-ways", closed);
  show("#reconnect", ["unreachable", "replaced", "full"].includes(closed?.reason ?? ""));

  enable(".surrender", duel.isAtStake && duel.isConnected);
  enable("#flagging", duel.isAtStake);
  enable("#pointing", me && duel.game && duel.isConnected);
  show(".surrender, #flagging", duel.seat && !over);
  show("#pointing, #say", duel.seat);
  show(".save, #odds", over);
  show("#sit", !duel.seat && duel.hasVacancy && duel.isConnected);
  show("#chat, #show-chat, .with-chat", !duel.hasBot);
  show(".with-bot", duel.hasBot);
  one("#keys").classList.toggle("unseen", !duel.seat);
}

/** @param {Duel} duel */
function showResult(duel) {
  const { over } = duel;
  show("#result", over);
  one("#table").classList.toggle("has-result", over !== null);
  if (!over) return;
  const winner = over.summary.hands.find((hand) => hand.seat === over.winner)?.name;
  const call = over.winner === duel.seat ? "You win" : `${winner} wins`;
  write("#verdict", `${call}. ${over.summary.verdict} ${risk(duel)}`.trim());
  write("#margin", over.summary.margin);
}

/** @param {Duel} duel */
function showTerms({ nextTerms, proposer, seat, mayGetReady, hasNewcomer }) {
  write(".terms", `${proposer ? "New terms: " : ""}${described(nextTerms)}`);
  for (const each of all(".terms")) each.classList.toggle("is-changed", proposer !== null);
  show("#result .terms", proposer || (hasNewcomer && mayGetReady));
  show(".decline", mayGetReady && proposer);
  write(".decline", proposer === seat ? "Withdraw" : "Decline");
}

/** @param {Duel} duel */
function showNextGame(duel) {
  const { me, opponent, mayGetReady, proposer, areStrangers } = duel;
  const { presence = "left" } = opponent ?? {};
  const isReady = Boolean(me?.ready);
  const isOwn = proposer === duel.seat;
  const isDeserted = areStrangers && presence !== "here";
  show("#again", me && duel.isConnected);
  // Withdraw is the proposer's Not ready.
  show("#ready, #rematch", mayGetReady && !(isOwn && isReady));
  show(".propose", mayGetReady && !isDeserted);
  if (proposer) show("#result .propose", false);
  show(".meet-another", isDeserted);
  show("#invite-another", !areStrangers && presence === "left");
  const label = isReady ? "Not ready" : proposer && !isOwn ? "Accept" : "";
  write("#ready", label || "Ready");
  write("#rematch", label || (duel.hasNewcomer ? "Ready" : "Rematch"));
  showReadyKey(isReady, isDeserted);
}

/** F2 is Meet someone else, while that shows. @param {boolean} isReady @param {boolean} isDeserted */
function showReadyKey(isReady, isDeserted) {
  const key = isReady ? "F3" : isDeserted ? "" : "F2";
  for (const each of all("#ready, #rematch")) {
    each.classList.toggle("primary", key === "F2");
    if (key) each.setAttribute("aria-keyshortcuts", key);
    else each.removeAttribute("aria-keyshortcuts");
  }
}
