/** The names that the settings file has for keys. */

/** @type {Record<string, string>} */
const NAMES = {
  " ": "space",
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};
const WORDS = /^(Enter|Escape|Tab|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Pause|F\d+)$/;

/**
 * "" for Shift and its like.
 * @param {{key: string, code: string}} event
 */
export function keyName({ key, code }) {
  // The keypad is the same with NumLock on or off.
  if (/^Numpad\d$/.test(code)) return `kp${code.at(-1)}`;
  if (key in NAMES) return NAMES[key];
  if (/^[!-~]$/.test(key) || WORDS.test(key)) return key.toLowerCase();
  if (key.length > 2 && key !== "Dead") return "";
  // A Cyrillic or Greek layout has no Latin letters, so its keys go by their place.
  const place = /^Key([A-Z])$/.exec(code);
  if (place) return place[1].toLowerCase();
  return key === "Dead" || !key ? "" : `code${(key.toLowerCase().codePointAt(0) ?? 0) % 100000}`;
}
