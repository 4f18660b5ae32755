// The field on its canvas: squares, animations, cursors, and the map of a zoomed field.
import { Brush, colour } from "./brush.js";
import { Camera } from "./camera.js";
import { onClick, penOf, show, typed } from "./dom.js";
import { keyOf, squareOf } from "./duel.js";
import { ground, paintEnd, paintOdds, paintSquare } from "./tiles.js";
/** @import {Duel} from "./duel.js" */
/** @import {Square, Update} from "./protocol.js" */

const RING_MS = 28;
const SPREAD_MS = 350;
const BLAST_FRAME_MS = 90;
const BLAST_FRAMES = 6;
const POINTED_MS = 8000;
const MAP_DOT = 6;
const FATAL = "#f21d1d";
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Draws a `Duel`, and only when something has changed. */
export class FieldView {
  canvas = typed("#field", HTMLCanvasElement);
  camera = new Camera();
  /** The keyboard's square. @type {Square | null} */
  cursor = null;
  /** Where the mouse or a pressing finger is on the canvas. @type {[number, number] | null} */
  pointer = null;
  /** What letting go now would dig. @type {Square[]} */
  sunken = [];
  /** They take the place of the mines. */
  showsOdds = false;
  /** @type {Map<string, number>} */
  #opensAt = new Map();
  /** @type {Map<string, {square: Square, until: number}>} */
  #pointers = new Map();
  #blastAt = -Infinity;
  #movingUntil = 0;
  #isFrameDue = false;
  #shown = "";
  #duel;

  /** @param {Duel} duel */
  constructor(duel) {
    this.#duel = duel;
    new ResizeObserver(() => this.#resize()).observe(this.canvas);
    onClick("#whole", () => {
      this.camera.showWhole();
      this.repaint();
    });
  }

  get hovered() {
    return this.pointer && this.camera.squareAt(...this.pointer);
  }

  /** @param {MouseEvent} event @returns {[number, number]} */
  placeOf(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {Update} update @param {boolean} isNews */
  follow(update, isNews) {
    const { room, game, terms, mayDig } = this.#duel;
    const shown = [room, game, terms.width, terms.height].join();
    const now = performance.now();
    if (shown !== this.#shown) {
      this.#shown = shown;
      this.camera.showWhole(terms.width, terms.height);
      this.cursor = null;
      this.#pointers.clear();
    }
    if (update.type === "dug" && !stillness.matches) {
      const step = Math.min(RING_MS, SPREAD_MS / update.rings.length);
      update.rings.forEach((ring, index) => {
        for (const square of ring) this.#opensAt.set(keyOf(square), now + index * step);
      });
      this.#movingUntil = Math.max(this.#movingUntil, now + update.rings.length * step);
    } else if (update.type === "pointed") {
      this.#pointers.set(update.seat, { square: update.square, until: now + POINTED_MS });
      setTimeout(() => this.repaint(), POINTED_MS + RING_MS);
      // A field that moved while the player may dig could cost them the game.
      if (!mayDig && update.seat !== this.#duel.seat) this.camera.follow(update.square);
    } else if (update.type === "over" && isNews) {
      this.camera.showWhole();
      if (!stillness.matches) this.#blastAt = now;
      this.#movingUntil = this.#blastAt + BLAST_FRAMES * BLAST_FRAME_MS;
    }
    this.repaint();
  }

  repaint() {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    requestAnimationFrame(() => {
      this.#isFrameDue = false;
      this.#paint();
    });
  }

  #resize() {
    const { width, height } = this.canvas.getBoundingClientRect();
    this.canvas.width = Math.round(width * devicePixelRatio);
    this.canvas.height = Math.round(height * devicePixelRatio);
    this.camera.resize(width, height, devicePixelRatio);
    this.#paint();
  }

  #paint() {
    if (!this.canvas.height) return;
    const duel = this.#duel;
    const now = performance.now();
    const brush = new Brush(penOf(this.canvas), this.camera);
    brush.pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    brush.frame(colour(duel.mayDig ? "accent" : "well"));
    for (const square of brush.squaresInSight()) {
      const key = keyOf(square);
      paintSquare(
        brush,
        duel,
        square,
        duel.counts.has(key) && (this.#opensAt.get(key) ?? 0) <= now,
      );
    }
    const odds = this.showsOdds ? duel.odds : null;
    if (odds) paintOdds(brush, duel, odds);
    else if (duel.over) paintEnd(brush, duel.over.summary, duel.firstSeat);
    if (duel.lastDig && !duel.over) brush.sprite("over/man", duel.lastDig, { size: 1.3 });
    this.#paintHands(brush, now);
    const stage = Math.floor((now - this.#blastAt) / BLAST_FRAME_MS);
    if (duel.over?.summary.decision) brush.outline(duel.over.summary.decision, colour("accent"));
    for (const mine of duel.over?.summary.exploded ?? []) {
      if (stage < BLAST_FRAMES) brush.sprite(`fx/blast-${stage}`, mine, { size: 3 });
      else brush.outline(mine, FATAL);
    }
    show("#zoom-hint", duel.isAtStake && !this.camera.suitsFinger);
    show("#whole", this.camera.isZoomed);
    if (this.camera.isZoomed) this.#paintMap(now);
    if (now < this.#movingUntil) this.repaint();
  }

  /** @param {Brush} brush @param {number} now */
  #paintHands(brush, now) {
    for (const square of this.sunken) brush.sprite(ground(square, true), square);
    for (const [seat, { square, until }] of this.#pointers) {
      if (now > until) continue;
      const isOwn = seat === this.#duel.seat;
      if (!isOwn) brush.wash(square, "#00e62896");
      brush.sprite("over/opponent", square, { size: 1.6, alpha: isOwn ? 0.55 : 1 });
    }
    if (this.hovered && !this.cursor && this.#duel.isAtStake) brush.wash(this.hovered, "#fff3");
    if (this.cursor) brush.sprite("over/cursor", this.cursor, { size: 1.25 });
  }

  /** It shows where the opponent digs and points, when that is out of sight. @param {number} now */
  #paintMap(now) {
    const { columns, rows, left, top, side, width, height } = this.camera;
    const size = { width: columns * MAP_DOT, height: rows * MAP_DOT };
    const pen = penOf(Object.assign(typed("#map", HTMLCanvasElement), size));
    /** @param {string} style @param {number[][]} squares */
    const dots = (style, squares, reach = 0) => {
      pen.fillStyle = style;
      for (const [x, y] of squares)
        pen.fillRect(x - reach, y - reach, 1 + 2 * reach, 1 + 2 * reach);
    };
    const { counts, lastDig } = this.#duel;
    const pointed = [...this.#pointers.values()].filter(({ until }) => now < until);
    pen.scale(MAP_DOT, MAP_DOT);
    dots("#5f9494", [[0, 0]], columns + rows);
    dots(colour("well"), [...counts.keys()].map(squareOf));
    dots(colour("accent"), lastDig ? [lastDig] : [], 0.5);
    dots(
      colour("good"),
      pointed.map(({ square }) => square),
      0.75,
    );
    Object.assign(pen, { strokeStyle: colour("text"), lineWidth: columns / 50 });
    pen.strokeRect(-left / side, -top / side, width / side, height / side);
  }
}
