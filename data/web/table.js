// A room on the screen. It passes each update to the parts, and their requests to the link.
import { Chat } from "./chat.js";
import { ask, chooseTerms, dialog, openDialog } from "./dialogs.js";
import { all, onClick, one, write } from "./dom.js";
import { Duel } from "./duel.js";
import { FieldView } from "./field.js";
import { listenToKeys } from "./keys.js";
import { listenToMouse } from "./mouse.js";
import { Moves } from "./moves.js";
import { Notices } from "./notices.js";
import { showPanels } from "./panels.js";
import { showScoreboard } from "./scoreboard.js";
import { saveReplay, setUpSharing, showInvitation } from "./sharing.js";
import { toggleMute } from "./sounds.js";
import { described } from "./terms.js";
import { listenToTouch } from "./touch.js";
import { spoken } from "./words.js";
/** @import {Link} from "./link.js" */
/** @import {Update} from "./protocol.js" */

const NO_DEAL = "The proposal is off, and the terms stay as they were.";
const LEAVING_UNHEARD =
  "You are not connected. The surrender is sent if the connection comes back while this page " +
  "is open. Otherwise your turns run out.";
const TICK_MS = 200;
/** The room's past chat makes no sound. It ends with the field, or before any game after this. */
const CATCH_UP_MS = 1000;

/** Whichever button shows the key at the moment. @param {string} key */
function pressButtonOf(key) {
  all(`[aria-keyshortcuts=${key}]`)
    .find((button) => button.offsetParent)
    ?.click();
}

/** The screen of a player or a watcher. */
export class Table {
  duel = new Duel();
  view = new FieldView(this.duel);
  #notices = new Notices(this.duel);
  #catchingUpUntil = 0;
  #link;
  #chat;
  #moves;

  /** @param {Link} link @param {() => void} leave */
  constructor(link, leave) {
    const { duel, view } = this;
    this.#link = link;
    this.#chat = new Chat(duel, (text) => link.send({ type: "say", text }));
    this.#moves = new Moves(duel, (request) => link.send(request), this.#notices);
    listenToMouse(view, this.#moves);
    listenToTouch(view, this.#moves);
    listenToKeys(duel, view, this.#moves, this.#chat, {
      Escape: () => this.#goBack(),
      F1: () => openDialog("help"),
      F2: () => pressButtonOf("F2"),
      F3: () => pressButtonOf("F3"),
      F8: () => duel.over && this.#showOdds(!view.showsOdds),
      F9: toggleMute,
    });
    setUpSharing((text) => this.#notices.remark(text));
    this.#setUpButtons(leave);
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {Update} update */
  receive(update) {
    const { duel, view } = this;
    const { game, isPlaying, mayGetReady } = duel;
    const before = { ...duel };
    duel.apply(update);
    if (update.type === "company") this.#followCompany(before);
    const isNews = update.type === "over" ? !duel.hadEndedOnArrival : this.#followRoom(update);
    if (isNews) this.#notices.announce(update);
    view.follow(update, isNews);
    showPanels(duel);
    if (duel.game !== game || duel.isPlaying !== isPlaying) {
      // Their answers would be about a game that is no longer there.
      for (const id of ["question", "terms"]) dialog(id).close();
      this.#moves.resume();
      this.#showOdds(false);
      if (duel.isPlaying) this.#offerFocus(view.canvas);
    }
    if (update.type === "odds" && view.showsOdds) this.#showOdds(true);
    if (duel.mayGetReady && !mayGetReady && !duel.game) this.#offerFocus(one("#ready"));
    if (view.cursor) write("#spoken", spoken(duel, view.cursor));
    this.#tick();
  }

  /** On leaving the room. */
  clear() {
    this.duel.leave();
    this.#chat.box.value = "";
    this.#notices.clear();
    this.#moves.take(null);
  }

  /** @param {Pick<Duel, "meeting" | "players" | "departed" | "proposer" | "nextTerms">} before */
  #followCompany(before) {
    const { meeting, players, departed, proposer, nextTerms } = this.duel;
    const areTermsBack = !proposer && described(nextTerms) !== described(before.nextTerms);
    const [were, are] = [before.players, players].map((two) => `${two.map((p) => p.presence)}`);
    if (meeting !== before.meeting) {
      this.#chat.clear();
      if (this.duel.opponent) this.#chat.box.value = ""; // It was meant for the last one.
    }
    // The status line has newer things to say than the last remark.
    if (departed && !before.departed) this.#notices.remark(`${departed} has gone.`, true);
    else if (were !== are && !before.departed && before.players.length) this.#notices.clear();
    else if (before.proposer && areTermsBack) this.#notices.remark(NO_DEAL);
    else if (proposer !== before.proposer) this.#notices.clear();
  }

  /** Returns whether the update is news. @param {Update} update */
  #followRoom(update) {
    if (update.type === "welcome") {
      this.#catchingUpUntil = performance.now() + CATCH_UP_MS;
      this.#chat.clear();
      showInvitation(update);
    }
    if (update.type === "refusal" && update.unsaid) this.#chat.putBack(update.unsaid);
    if (update.type === "field") this.#catchingUpUntil = 0;
    if (update.type !== "said") return true;
    const isNews = performance.now() > this.#catchingUpUntil;
    this.#chat.add(update.seat, update.text, isNews);
    if (isNews && !this.#chat.isInSight)
      this.#notices.remark(`${this.duel.name(update.seat)}: ${update.text}`);
    return isNews;
  }

  /** @param {() => void} leave */
  #setUpButtons(leave) {
    const { duel } = this;
    const surrender = () => this.#link.send({ type: "surrender" });
    onClick("#ready, #rematch", () => this.#getReady(!duel.me?.ready));
    onClick(".decline", () => this.#link.send({ type: "decline" }));
    onClick(".propose", () =>
      chooseTerms(duel.nextTerms, "Propose", (terms) => this.#getReady(true, terms)),
    );
    onClick("#odds", () => this.#showOdds(!this.view.showsOdds));
    onClick(".save", () => saveReplay(duel.over?.record ?? "", `${duel.room}-${duel.game}`));
    onClick(".surrender", () =>
      ask("Surrender", "Your opponent wins this game. You can then ask for a rematch.", surrender),
    );
    onClick(".leave", () => {
      if (!duel.isAtStake) leave();
      else
        ask("Leave", duel.isConnected ? "Leaving surrenders this game." : LEAVING_UNHEARD, leave);
    });
  }

  #tick() {
    const { duel } = this;
    if (one("#table").hidden) return;
    showScoreboard(duel);
    this.#notices.show();
    if (duel.isConnected && duel.players.some(({ seat }) => duel.secondsLeft(seat) === 0))
      this.#link.expectNews();
  }

  /** @param {boolean} isOn */
  #showOdds(isOn) {
    const { duel, view } = this;
    view.showsOdds = isOn && duel.odds !== null;
    view.repaint();
    one("#odds").setAttribute("aria-pressed", `${view.showsOdds}`);
    if (!isOn) return;
    if (duel.odds) this.#notices.remark("Each square's chance of a mine, in per cent.");
    else
      this.#notices.remark(view.showsOdds ? "Counting..." : "This field is too tangled to count.");
  }

  /** @param {boolean} on */
  #getReady(on, terms = this.duel.nextTerms) {
    if (this.duel.mayGetReady) this.#link.send({ type: "ready", terms, on });
  }

  /** Never from the chat box, where Enter must go on sending. @param {HTMLElement} to */
  #offerFocus(to) {
    if (document.activeElement !== this.#chat.box) to.focus({ preventScroll: true });
  }

  #goBack() {
    if (document.activeElement === this.#chat.box) this.view.canvas.focus();
    else if (this.#moves.tool) this.#moves.take(null);
    else openDialog("menu");
  }
}
