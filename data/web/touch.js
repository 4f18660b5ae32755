// Fingers on the field. Only a short, still tap of one finger on a large square ever digs.
import { DOUBLE_MS } from "./buttons.js";
import { keyOf } from "./duel.js";
/** @import {FieldView} from "./field.js" */
/** @import {Move, Moves} from "./moves.js" */

/** A press between the two does nothing: it may be a hold that was let go too soon. */
const LONGEST_TAP_MS = 250;
const HOLD_MS = 350;
/** After the field has moved or changed. */
const SETTLE_MS = 350;
const SLOP = 10;
/** The side that a tap on too small a square zooms to. */
const COMFORTABLE = 36;

/** @param {FieldView} view @param {Moves} moves */
export function listenToTouch(view, moves) {
  const { canvas, camera } = view;
  /** Those off the field too. @type {Map<number, [number, number]>} */
  const fingers = new Map();
  /** What may still become a tap or a hold. @type {(Move & {at: number}) | null} */
  let press = null;
  let holdTimer = 0;
  let heldKey = "";
  let isOnField = false;
  /** When a finger last lifted, and the square if all it did was to dig or flag there. */
  let lifted = { at: -Infinity, key: "" };

  function endPress() {
    const ended = press;
    press = null;
    clearTimeout(holdTimer);
    view.pointer = null;
    view.repaint();
    return ended && camera.movedAt < ended.at ? ended : null;
  }

  function hold() {
    const held = endPress();
    if (!held) return;
    heldKey = keyOf(held.square);
    moves.make({ verb: "flag", square: held.square });
    navigator.vibrate?.(15);
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    const before = lifted;
    if (press && event.timeStamp - press.at >= HOLD_MS) hold();
    lifted = { at: event.timeStamp, key: heldKey };
    if (!press) return;
    const lasted = event.timeStamp - press.at;
    const tap = endPress();
    if (!tap || lasted > LONGEST_TAP_MS || tap.at - camera.movedAt < SETTLE_MS) return;
    // Quick taps from square to square are play. Any other may be half of a double tap.
    const key = keyOf(tap.square);
    const isDouble = tap.at - before.at < DOUBLE_MS && ["", key].includes(before.key);
    if (isDouble && (tap.verb === "dig" || tap.verb === "chord" || before.key)) return;
    if (!camera.suitsFinger) return camera.zoom(COMFORTABLE / camera.side, ...view.placeOf(event));
    if (tap.verb !== "point") lifted.key = key;
    moves.make(tap);
  }

  /** The middle of the fingers, and how far apart they are. */
  function grip() {
    const [[x, y], [otherX, otherY] = [x, y]] = fingers.values();
    return { x: (x + otherX) / 2, y: (y + otherY) / 2, span: Math.hypot(x - otherX, y - otherY) };
  }

  /** @param {boolean} isTouched */
  const setTouched = (isTouched) => document.body.classList.toggle("is-touched", isTouched);
  setTouched(matchMedia("(pointer: coarse)").matches);
  addEventListener("pointerdown", (event) => {
    const isHere = event.target === canvas;
    if (isHere) setTouched(event.pointerType !== "mouse");
    if (event.pointerType === "mouse") return;
    endPress();
    if (event.isPrimary) fingers.clear();
    isOnField = isHere || (isOnField && !event.isPrimary);
    heldKey = "";
    fingers.set(event.pointerId, view.placeOf(event));
    if (!isHere) return;
    event.preventDefault(); // Or the browser would make a click of it too.
    const square = camera.squareAt(...view.placeOf(event));
    if (document.activeElement instanceof HTMLInputElement) {
      document.activeElement.blur(); // This tap only puts the phone's keyboard away.
    } else if (square && event.isPrimary) {
      press = { ...moves.plain(square), at: event.timeStamp };
      holdTimer = setTimeout(hold, HOLD_MS);
      view.pointer = view.placeOf(event);
    }
  });
  addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    const [x, y] = view.placeOf(event);
    if (!last || !isOnField || (press && Math.hypot(x - last[0], y - last[1]) < SLOP)) return;
    endPress();
    const from = grip();
    fingers.set(event.pointerId, [x, y]);
    const to = grip();
    if (from.span && to.span) camera.zoom(to.span / from.span, from.x, from.y);
    camera.pan(to.x - from.x, to.y - from.y);
  });
  addEventListener("pointerup", (event) => fingers.delete(event.pointerId) && lift(event));
  addEventListener("pointercancel", (event) => fingers.delete(event.pointerId) && endPress());
  // Safari would show its magnifier on a hold.
  canvas.addEventListener("touchstart", (event) => event.preventDefault());
}
