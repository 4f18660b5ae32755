// What a player means by choosing a square, whether by mouse, key or finger.
import { onClick, one } from "./dom.js";
import { keyOf } from "./duel.js";
import { noteOnSeat, ownSeat } from "./seats.js";
/** @import {Duel} from "./duel.js" */
/** @import {Notices} from "./notices.js" */
/** @import {Request, Square} from "./protocol.js" */

/** @typedef {{verb: "dig" | "chord" | "flag" | "point", square: Square}} Move */

const NOT_YET = "It is not your turn. You can place flags meanwhile.";

/** Turns chosen squares into requests, and owns the Flag and Point buttons. */
export class Moves {
  /** While a button is lit, a plain click or tap does that. @type {"flag" | "point" | null} */
  tool = null;
  /** Pointing must not turn a player's flagging taps into digs. @type {"flag" | null} */
  #beforePointing = null;
  #duel;
  #send;
  #notices;

  /** @param {Duel} duel @param {(request: Request) => void} send @param {Notices} notices */
  constructor(duel, send, notices) {
    this.#duel = duel;
    this.#send = send;
    this.#notices = notices;
    onClick("#flagging", () => this.take(this.tool === "flag" ? null : "flag"));
    onClick("#pointing", () => this.take(this.tool === "point" ? this.#beforePointing : "point"));
    // The Flag button is hidden from a mouse, which could then not put the tool down.
    addEventListener("pointerdown", ({ pointerType }) => {
      if (pointerType === "mouse" && this.tool === "flag") this.take(null);
    });
  }

  /** @param {"flag" | "point" | null} tool */
  take(tool) {
    if (tool !== "point") this.#beforePointing = tool;
    this.tool = tool;
    const { game } = this.#duel;
    if (game) noteOnSeat({ lit: [game, tool, this.#beforePointing] });
    one("#flagging").setAttribute("aria-pressed", `${tool === "flag"}`);
    one("#pointing").setAttribute("aria-pressed", `${tool === "point"}`);
    this.#notices.prompt = tool === "point" ? "Choose a square to show your opponent." : "";
  }

  /** As a game begins or ends, or shows again after a reload: its lit button stays lit. */
  resume() {
    const [game, tool = null, before = null] = ownSeat()?.lit ?? [];
    const isSame = this.#duel.isPlaying && game === this.#duel.game;
    this.take(isSame ? before : null);
    if (isSame) this.take(tool);
  }

  /**
   * Ask as the press begins: a dig must not become a chord because the opponent opened the square.
   * @param {Square} square
   * @returns {Move}
   */
  plain(square) {
    const isNumber = this.#duel.counts.get(keyOf(square));
    return { verb: isNumber && this.tool !== "point" ? "chord" : (this.tool ?? "dig"), square };
  }

  /** The covered squares that a move would try. @param {Move | null} move */
  targets(move) {
    const duel = this.#duel;
    if (!move || !duel.mayDig) return [];
    const squares = { dig: [move.square], chord: duel.around(move.square), flag: [], point: [] };
    const isBare = (/** @type {string} */ key) => !duel.counts.has(key) && !duel.flags.has(key);
    return squares[move.verb].filter((square) => isBare(keyOf(square)));
  }

  /** @param {Move} move */
  make({ verb, square }) {
    const { game, seat, isConnected, isPlaying, mayDig, counts, flags } = this.#duel;
    const key = keyOf(square);
    if (verb === "point" && game) {
      this.#send({ type: verb, square });
      this.take(this.#beforePointing);
    } else if (!isConnected || !isPlaying || (verb !== "chord" && counts.has(key))) {
      return;
    } else if (verb !== "flag" && !mayDig && seat) {
      // Sent on, it might arrive just as the turn does.
      this.#notices.announce({ type: "refusal", text: NOT_YET });
    } else if (verb === "flag") {
      this.#send({ type: verb, square, on: !flags.has(key) });
    } else {
      this.#send({ type: verb, square });
    }
  }
}
