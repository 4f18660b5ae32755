// The shapes of the messages in docs/reference/duel-protocol.md, and its room codes.

/**
 * @typedef {[number, number]} Square
 * @typedef {[number, number, number]} Opened
 * @typedef {{width: number, height: number, percent: number, tenths: number, seconds: number,
 *   parallel: boolean}} Terms
 * @typedef {{seat: string, name: string, presence: "here" | "away" | "left", wins: number,
 *   ready: boolean, bot: boolean}} Player
 * @typedef {{seat: string, left: number | null, misses: number, in_a_row: number,
 *   last_chance: boolean}} Standing
 * @typedef {{seat: string, name: string, flags: Square[], right: number}} Hand
 * @typedef {{want: "create" | "join" | "pair" | "watch" | "return", name?: string, room?: string,
 *   token?: string, terms?: Terms, bot?: string}} Wish
 * @typedef {{type: "dig" | "chord" | "point", square: Square}
 *   | {type: "flag", square: Square, on: boolean} | {type: "say", text: string}
 *   | {type: "ready", terms: Terms, on: boolean} | {type: "sit", name: string}
 *   | {type: "surrender" | "decline"}} Request
 * @typedef {{type: "welcome", room: string, seat: string | null, token: string,
 *   strangers: boolean, qr?: string[]}} Welcome
 * @typedef {{type: "company", players: Player[], watchers: number, terms: Terms,
 *   proposer: string | null, meeting: number, vacant: boolean}} Company
 * @typedef {{type: "field", game: number, opened: Opened[], flags: Square[],
 *   standings: Standing[], terms: Terms}} Field
 * @typedef {{type: "over", winner: string, ending: string, record: string, summary: {mines: Square[],
 *   exploded: Square[], decision: Square | null, hands: Hand[], verdict: string,
 *   margin: string}}} Over
 * @typedef {{type: "closed", reason: string, text: string}} Closed
 */

/**
 * The link adds `dropped`, and `closed` with the reason `unreachable`.
 * @typedef {Welcome | Company | Field | Over | Closed | {type: "dropped"}
 *   | {type: "dug", seat: string, rings: Opened[][], standings: Standing[]}
 *   | {type: "lapsed", seat: string, standings: Standing[]}
 *   | {type: "odds", game: number, percents: Opened[] | null}
 *   | {type: "flag", square: Square, on: boolean} | {type: "pointed", seat: string, square: Square}
 *   | {type: "said", seat: string, text: string}
 *   | {type: "refusal", text: string, unsaid?: string}} Update
 */

/**
 * The code in a link or in typed text, or "". O, I and L are read as digits, as the server does.
 * @param {string} text
 */
export function parseCode(text) {
  const typed = text
    .slice(text.lastIndexOf("#") + 1)
    .replaceAll("%20", "")
    .toUpperCase();
  const code = typed
    .replace(/[\s.,!)-]/g, "")
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1");
  return /^[0-9A-TV-Z]{10}$/.test(code) ? `${code.slice(0, 5)}-${code.slice(5)}` : "";
}
