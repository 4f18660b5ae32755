/** The mouse, the wheel and fingers. Python recognises the gestures. */

import { stage } from "./page.js";

/** Each bit of an event's `buttons`, and the game's number for it. */
const BUTTONS = [
  [1, 1],
  [2, 4],
  [4, 2],
];
/** One notch of a wheel in pixels, lines and pages. */
const NOTCH = [100, 3, 1];
const PHASES = {
  pointerdown: "DOWN",
  pointermove: "MOVE",
  pointerup: "UP",
  pointercancel: "CANCEL",
};

/** @param {MouseEvent} event */
function placeOf(event) {
  const { left, top } = stage.getBoundingClientRect();
  return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
}

/** @param {import("./page.js").Send} send */
export function listenToPointers(send) {
  let held = 0;
  /** @type {Map<number, number[]>} */
  const fingers = new Map();

  /**
   * A second button makes no `pointerdown`, so each event is compared with the last.
   * @param {PointerEvent} event
   */
  function onMouse(event) {
    const position = placeOf(event);
    const buttons = event.type === "pointerdown" || held ? event.buttons : 0;
    const keys = { shift: event.shiftKey, ctrl: event.ctrlKey || event.metaKey };
    if (event.type === "pointerdown" && event.isTrusted) stage.setPointerCapture(event.pointerId);
    if (buttons === held) send("moved", { position }, event);
    for (const [bit, button] of BUTTONS) {
      if (buttons & ~held & bit) send("pressed", { position, button, ...keys }, event);
      if (held & ~buttons & bit) send("released", { position, button }, event);
    }
    held = buttons;
  }

  /**
   * @param {PointerEvent} event
   * @param {string} phase
   */
  function onFinger(event, phase) {
    const finger = event.pointerId;
    if (phase !== "DOWN" && !fingers.has(finger)) return;
    const position = phase === "CANCEL" ? fingers.get(finger) : placeOf(event);
    if (phase === "DOWN" || phase === "MOVE") fingers.set(finger, placeOf(event));
    else fingers.delete(finger);
    send("touched", { finger, phase, position }, event);
  }

  for (const [type, phase] of Object.entries(PHASES)) {
    // On the window, since the input that a finger came down on may be gone before it lifts.
    addEventListener(type, (given) => {
      const event = /** @type {PointerEvent} */ (given);
      const isOnStage = event.target instanceof Node && stage.contains(event.target);
      if (!isOnStage && phase === "DOWN") return;
      if (event.pointerType !== "mouse") onFinger(event, phase);
      else if (isOnStage || held) onMouse(event);
    });
  }
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") send("moved", { position: null }, event);
  });
  addEventListener("blur", () => {
    for (const [finger, position] of fingers)
      send("touched", { finger, phase: "CANCEL", position });
    fingers.clear();
  });
  stage.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const notch = NOTCH[event.deltaMode];
      send("scrolled", { across: event.deltaX / notch, down: event.deltaY / notch }, event);
    },
    { passive: false },
  );
  // No menu, selection, magnifier, zoom or scrolling by the middle button, but in a text box.
  for (const type of ["contextmenu", "mousedown", "touchstart", "touchend", "gesturestart"]) {
    stage.addEventListener(type, refuseOutsideInputs, { passive: false });
  }
}

/** @param {Event} event */
function refuseOutsideInputs(event) {
  if (event.target instanceof HTMLInputElement) return;
  if (event.cancelable) event.preventDefault();
  if (event.type === "mousedown") focus(); // In a frame of another page, the keys come only then.
}
