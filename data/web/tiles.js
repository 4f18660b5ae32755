// Which sprites show a square, during a game and after it.
import { colour } from "./brush.js";
import { keyOf } from "./duel.js";
/** @import {Brush} from "./brush.js" */
/** @import {Duel} from "./duel.js" */
/** @import {Over, Square} from "./protocol.js" */

/** Most squares are plain, so that the few with a pebble do not make a pattern. */
const COVERS = [0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0];

/** @param {Square} square @param {boolean} isOpen */
export function ground([x, y], isOpen) {
  const scatter = (x * 73 + y * 151 + x * y * 31) % 97;
  const kind = isOpen ? `walked-${scatter % 2}` : `unknown-${COVERS[scatter % COVERS.length]}`;
  return `ground/duel/${kind}`;
}

/** @param {Brush} brush @param {Duel} duel @param {Square} square @param {boolean} isOpen */
export function paintSquare(brush, duel, square, isOpen) {
  const count = isOpen && duel.counts.get(keyOf(square));
  brush.sprite(ground(square, isOpen), square);
  if (count) {
    const covered = duel
      .around(square)
      .map(keyOf)
      .filter((key) => !duel.counts.has(key));
    const isDone = covered.length === count && covered.every((key) => duel.flags.has(key));
    brush.sprite(`digit${isDone ? "-dim" : ""}/${count}`, square);
  } else if (!duel.over && duel.flags.has(keyOf(square))) {
    brush.sprite("tile/flag", square);
  }
}

/**
 * The mines, the first seat's flags in red and the other's in green. Wrong ones are crossed out.
 * @param {Brush} brush @param {Over["summary"]} summary @param {string} firstSeat
 */
export function paintEnd(brush, { mines, exploded, hands }, firstSeat) {
  const mined = new Set(mines.map(keyOf));
  const flagged = hands.map((hand) => new Set(hand.flags.map(keyOf)));
  /** @param {Square} square */
  const flagsOn = (square) => flagged.filter((flags) => flags.has(keyOf(square))).length;
  for (const mine of mines) if (!flagsOn(mine)) brush.sprite("tile/bomb", mine);
  for (const mine of exploded) brush.sprite("tile/exploded", mine);
  for (const { seat, flags } of hands) {
    const [hue, shift] = seat === firstSeat ? ["", -0.2] : [colour("good"), 0.2];
    for (const square of flags) {
      brush.sprite("tile/flag", [square[0] + (flagsOn(square) - 1) * shift, square[1]], { hue });
      if (mined.size && !mined.has(keyOf(square)))
        brush.sprite("over/no-go", [square[0], square[1] + 0.2], { size: 0.65 });
    }
  }
}

/**
 * Squares that no number touches are many and alike, so they are faint. Flags go in the corners.
 * @param {Brush} brush @param {Duel} duel @param {Map<string, number>} odds In per cent.
 */
export function paintOdds(brush, duel, odds) {
  const { exploded = [], hands = [] } = duel.over?.summary ?? {};
  const fatal = new Set(exploded.map(keyOf));
  const flagged = new Set(hands.flatMap((hand) => hand.flags.map(keyOf)));
  /** A flag takes the top of its square. @type {(square: Square) => Square} */
  const below = ([x, y]) => [x, flagged.has(keyOf([x, y])) ? y + 0.2 : y];
  const figures = [];
  for (const square of brush.squaresInSight()) {
    const key = keyOf(square);
    const percent = odds.get(key);
    if (percent === undefined) continue;
    const isNotable = fatal.has(key) || flagged.has(key);
    const isBold = isNotable || duel.around(square).some((near) => duel.counts.has(keyOf(near)));
    if (percent % 100 === 0 && !fatal.has(key)) {
      brush.sprite(percent ? "tile/bomb" : "tile/tick", square);
    } else {
      if (isBold) brush.wash(square, fatal.has(key) ? "#fff" : "#fffc");
      figures.push({ square, percent, ink: isBold ? "#000" : "#0006" });
    }
  }
  for (const { seat, flags } of hands) {
    const [hue, shift] = seat === duel.firstSeat ? ["", -0.2] : [colour("good"), 0.2];
    for (const [x, y] of flags)
      brush.sprite("tile/flag", [x + shift, y - 0.27], { hue, size: 0.65 });
  }
  for (const { square, percent, ink } of figures) brush.figure(`${percent}`, below(square), ink);
}
