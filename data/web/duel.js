// A duel as this page knows it, built up from the server's messages. It holds no rules.
import { USUAL } from "./terms.js";
/** @import {Closed, Company, Field, Opened, Over, Player, Square, Standing} from "./protocol.js" */
/** @import {Terms, Update, Welcome} from "./protocol.js" */

/** The clock ticks aloud from here down. */
export const LAST_SECONDS = 5;

/** @param {Square | Opened} square */
export const keyOf = (square) => `${square[0]},${square[1]}`;

/** @param {string} key */
export const squareOf = (key) => /** @type {Square} */ (key.split(",").map(Number));

/** What every part of the table draws from. */
export class Duel {
  room = "";
  /** Null for a watcher. @type {string | null} */
  seat = null;
  /** @type {Player[]} */
  players = [];
  watchers = 0;
  /** Of the field that is shown. @type {Terms} */
  terms = USUAL;
  /** @type {Terms} */
  nextTerms = USUAL;
  /** Of `nextTerms`, unless they are agreed. @type {string | null} */
  proposer = null;
  areStrangers = false;
  hasVacancy = false;
  /** It changes with the pair of players. */
  meeting = 0;
  /** The opponent who left before playing, until the next one comes. */
  departed = "";
  isConnected = false;
  /** Why there will be no more messages. @type {Closed | null} */
  closed = null;
  /** 0 while there is none to show. */
  game = 0;
  /** @type {Map<string, number>} */
  counts = new Map();
  /** @type {Set<string>} */
  flags = new Set();
  /** @type {Opened | null} */
  lastDig = null;
  /** @type {Over | null} */
  over = null;
  /** Per cents at the last decision. Null if too tangled. @type {Map<string, number> | null | undefined} */
  odds;
  /** The end is sent again to whoever comes back after it, and is then no news. */
  hadEndedOnArrival = false;
  /** @type {Standing[]} */
  #standings = [];
  #standingsAt = 0;
  #meetingOfGame = 0;

  get me() {
    return this.players.find((player) => player.seat === this.seat);
  }

  get opponent() {
    return this.me && this.players.find((player) => player.seat !== this.seat);
  }

  /** The seat that is shown first and in gold: the player's own. */
  get firstSeat() {
    return this.seat ?? "a";
  }

  get isPlaying() {
    return this.game > 0 && !this.over && !this.closed;
  }

  get isAtStake() {
    return this.isPlaying && this.seat !== null;
  }

  get mayDig() {
    return this.isConnected && this.millisecondsLeft(this.seat) !== null;
  }

  get hasBot() {
    return this.players.some((player) => player.bot);
  }

  get mayChat() {
    return this.seat !== null && !this.hasBot;
  }

  /** Whether a seat has changed hands since the game on show, which starts the wins again. */
  get hasNewcomer() {
    const hasNoWins = this.hadEndedOnArrival && this.players.every((player) => !player.wins);
    return this.over !== null && (hasNoWins || this.meeting !== this.#meetingOfGame);
  }

  get isLastChance() {
    return this.isAtStake && Boolean(this.standing(this.seat)?.last_chance);
  }

  get mayGetReady() {
    const hasOpponent = this.opponent !== undefined && this.opponent.presence !== "left";
    return this.isConnected && !this.isPlaying && hasOpponent;
  }

  /** Null in a parallel duel, and when no game is in play. */
  get turn() {
    const due = this.#standings.find((standing) => standing.left !== null);
    return due && this.isPlaying && !this.terms.parallel ? due.seat : null;
  }

  /** @param {string} seat */
  name(seat) {
    return this.players.find((player) => player.seat === seat)?.name ?? "";
  }

  /** @param {string | null} seat */
  standing(seat) {
    return this.#standings.find((standing) => standing.seat === seat);
  }

  /** Null while the seat may not dig. @param {string | null} seat */
  millisecondsLeft(seat) {
    const left = this.isPlaying ? (this.standing(seat)?.left ?? null) : null;
    return left === null ? null : Math.max(0, left - (performance.now() - this.#standingsAt));
  }

  /** @param {string | null} seat */
  secondsLeft(seat) {
    const left = this.millisecondsLeft(seat);
    return left === null ? null : Math.ceil(left / 1000);
  }

  /** Those on the field, of the nine that have `square` in their middle. @param {Square} square */
  around([x, y]) {
    const block = [-1, 0, 1].flatMap((down) =>
      [-1, 0, 1].map((across) => /** @type {Square} */ ([x + across, y + down])),
    );
    const { width, height } = this.terms;
    return block.filter(
      ([column, row]) => column >= 0 && row >= 0 && column < width && row < height,
    );
  }

  /** @param {Update} update */
  apply(update) {
    switch (update.type) {
      case "welcome":
        this.#takeWelcome(update);
        break;
      case "company":
        this.#takeCompany(update);
        break;
      case "field":
        this.#takeField(update);
        break;
      case "dug":
        this.#open(update.rings.flat());
        this.lastDig = update.rings[0][0];
        break;
      case "flag":
        this.flags[update.on ? "add" : "delete"](keyOf(update.square));
        break;
      case "over":
        this.over = update;
        break;
      case "odds":
        if (update.game === this.game)
          this.odds = update.percents && new Map(update.percents.map((at) => [keyOf(at), at[2]]));
        break;
      case "closed":
      case "dropped":
        this.isConnected = false;
        this.closed = update.type === "closed" ? update : null;
    }
    if ("standings" in update) {
      this.#standings = update.standings;
      this.#standingsAt = performance.now();
    }
  }

  /** Forgets the room, so that nothing of it shows in the next. */
  leave() {
    Object.assign(this, { room: "", players: [], meeting: 0, departed: "", isConnected: false });
    this.#clear();
  }

  /** @param {Welcome} welcome */
  #takeWelcome({ room, seat, strangers }) {
    if (!seat || seat !== this.seat || room !== this.room) this.leave();
    Object.assign(this, { room, seat, areStrangers: strangers, isConnected: true, closed: null });
  }

  /** @param {Company} company */
  #takeCompany({ players, watchers, terms, proposer, meeting, vacant }) {
    this.departed = players.length < 2 ? (this.opponent?.name ?? this.departed) : "";
    Object.assign(this, { players, watchers, proposer, meeting });
    Object.assign(this, { nextTerms: terms, hasVacancy: vacant });
    if (!this.game) this.terms = terms;
  }

  /** @param {Field} field */
  #takeField(field) {
    this.#clear();
    this.hadEndedOnArrival = field.standings.every((standing) => standing.left === null);
    this.#meetingOfGame = this.meeting;
    this.game = field.game;
    this.terms = field.terms;
    this.flags = new Set(field.flags.map(keyOf));
    this.#open(field.opened);
  }

  /** @param {Opened[]} squares */
  #open(squares) {
    for (const opened of squares) {
      this.counts.set(keyOf(opened), opened[2]);
      this.flags.delete(keyOf(opened));
    }
  }

  #clear() {
    this.game = 0;
    this.terms = this.nextTerms;
    this.counts.clear();
    this.flags.clear();
    this.lastDig = this.over = null;
    this.odds = undefined;
    this.#standings = [];
  }
}
