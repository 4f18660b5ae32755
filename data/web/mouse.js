// The mouse on the field: squares press down, and act on release.
/** @import {FieldView} from "./field.js" */
/** @import {Move, Moves} from "./moves.js" */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const BOTH_BUTTONS = 3;
/** In squares. A quick hand is moving on as it lets go, and the neighbour is never dug instead. */
const SLIP = 0.35;

/** @param {FieldView} view @param {Moves} moves */
export function listenToMouse(view, moves) {
  const { canvas, camera } = view;
  /** @type {(Move & {at: number}) | null} */
  let pressed = null;
  let wasLastPressHere = false;
  let isBrowsersMenuOpen = false;
  const shown = () => `${view.hovered} ${view.cursor} ${view.sunken}`;

  /** @param {MouseEvent} event */
  function pressedUnder(event) {
    if (!pressed || camera.movedAt > pressed.at) return null;
    const [x, y] = view.placeOf(event);
    const across = (x - camera.left) / camera.side - pressed.square[0] - 0.5;
    const down = (y - camera.top) / camera.side - pressed.square[1] - 0.5;
    return Math.max(Math.abs(across), Math.abs(down)) <= 0.5 + SLIP ? pressed : null;
  }

  /** @param {MouseEvent} event */
  function showPress(event) {
    const before = shown();
    view.pointer = event.target === canvas ? view.placeOf(event) : null;
    // Keys act at whichever moved last, so the cursor follows the pointer.
    if (view.cursor && (event.movementX || event.movementY))
      view.cursor = view.hovered ?? view.cursor;
    view.sunken = moves.targets(pressedUnder(event));
    if (before !== shown()) view.repaint();
  }

  addEventListener("mousedown", (event) => {
    // The first half of a double click has dug, pointed, or pressed a button that is now gone.
    const mayDig = event.button === LEFT && !event.shiftKey && event.buttons !== BOTH_BUTTONS;
    const isStray = isBrowsersMenuOpen || (event.detail > 1 && (mayDig || !wasLastPressHere));
    wasLastPressHere = event.target === canvas;
    // Firefox lets no page keep its menu from opening then, so it is no move.
    isBrowsersMenuOpen = event.button === RIGHT && event.shiftKey;
    const square = camera.squareAt(...view.placeOf(event));
    if (!wasLastPressHere || isStray || isBrowsersMenuOpen || !square) return;
    const at = performance.now();
    view.cursor = pressed = null;
    if (event.button === MIDDLE || event.buttons === BOTH_BUTTONS) {
      event.preventDefault();
      pressed = { verb: "chord", square, at };
    } else if (event.button === RIGHT || event.shiftKey || event.ctrlKey) {
      moves.make({ verb: "flag", square });
    } else if (event.button === LEFT) {
      pressed = { ...moves.plain(square), at };
    }
    showPress(event);
    view.repaint();
  });
  addEventListener("mousemove", (event) => {
    isBrowsersMenuOpen = false;
    showPress(event);
  });
  canvas.addEventListener("mouseleave", () => {
    view.pointer = null;
    view.repaint();
  });
  addEventListener("mouseup", (event) => {
    const move = pressedUnder(event);
    pressed = null;
    if (move) moves.make(move);
    showPress(event);
  });
  canvas.addEventListener("contextmenu", (event) => isBrowsersMenuOpen || event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    if (event.ctrlKey) camera.zoom(2 ** (-Math.sign(event.deltaY) / 8), ...view.placeOf(event));
    else if (camera.isZoomed) camera.pan(-event.deltaX, -event.deltaY);
    view.repaint();
  });
}
