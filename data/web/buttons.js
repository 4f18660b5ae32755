// What holds for every button: a double click presses it once, and a click leaves the keys alone.

/** The longest pause in a double tap, and how far apart its halves may land. */
export const DOUBLE_MS = 500;
const NEAR = 30;
/** Some switch these on and off quickly to compare, and no harm comes of it. */
const HARMLESS = "#odds, .mute";

export function setUpButtons() {
  /** @type {{at: number, x: number, y: number, button: Element | null}} */
  let last = { at: -Infinity, x: 0, y: 0, button: null };
  let isDoubleTap = false;
  let isRepeat = false;
  /** @param {Event} event */
  const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button") : null);

  addEventListener("pointerdown", (event) => {
    const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR;
    isDoubleTap = event.pointerType !== "mouse" && isNear && event.timeStamp - last.at < DOUBLE_MS;
    isRepeat = buttonOf(event) === last.button;
  });
  addEventListener("pointerup", (event) => {
    last = { at: event.timeStamp, x: event.clientX, y: event.clientY, button: buttonOf(event) };
  });
  // The second half would undo the first, or answer a question that nobody has read.
  addEventListener(
    "click",
    (event) => {
      const button = buttonOf(event);
      const isSecond = event.detail > 1 || (event.detail === 1 && isDoubleTap);
      if (!button || !isSecond || (isRepeat && button.matches(HARMLESS))) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
  // With the focus, the button would be pressed again by the next Space or Enter.
  addEventListener("mousedown", (event) => buttonOf(event) && event.preventDefault());
}
