/** Measures and writes text in the browser's fonts. */

/**
 * @param {number} width
 * @param {number} height
 */
function pen(width, height) {
  // Such a canvas is kept in ordinary memory, so it outlives a lost graphics card.
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  return /** @type {OffscreenCanvasRenderingContext2D} */ (context);
}

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let ruler;

/**
 * @param {string} text
 * @param {string} font
 */
export function measure(text, font) {
  ruler ??= pen(1, 1);
  ruler.font = font;
  const ink = ruler.measureText(text);
  return {
    left: Math.floor(-ink.actualBoundingBoxLeft) | 0,
    top: Math.floor(-ink.actualBoundingBoxAscent) | 0,
    right: Math.ceil(ink.actualBoundingBoxRight) | 0,
    bottom: Math.ceil(ink.actualBoundingBoxDescent) | 0,
    advance: Math.round(ink.width),
  };
}

/**
 * @param {number} width
 * @param {number} height
 */
export function paper(width, height) {
  const context = pen(width, height);
  context.fillStyle = "white";
  return {
    canvas: context.canvas,
    /** @type {(text: string, font: string, x: number, y: number) => void} */
    write(text, font, x, y) {
      context.font = font;
      context.fillText(text, x, y);
    },
  };
}
