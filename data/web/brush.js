// Paints sprites and frames on the field's canvas, by the square.
import { lettering, scaled } from "./sprites.js";
/** @import {Camera} from "./camera.js" */
/** @import {Opened, Square} from "./protocol.js" */

const DOTS_A_SQUARE = 11;

/** One of the style sheet's colours. @param {string} name */
export const colour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** Lasts one frame, and works in whole device pixels so that no seam shows. */
export class Brush {
  /** @param {CanvasRenderingContext2D} pen @param {Camera} camera */
  constructor(pen, camera) {
    this.pen = pen;
    this.camera = camera;
    this.side = Math.round(camera.side * camera.ratio);
    this.left = Math.round(camera.left * camera.ratio);
    this.top = Math.round(camera.top * camera.ratio);
  }

  /** @returns {Generator<Square>} */
  *squaresInSight() {
    const { side, left, top, camera, pen } = this;
    const columns = Math.min(camera.columns, (pen.canvas.width - left) / side);
    const rows = Math.min(camera.rows, (pen.canvas.height - top) / side);
    for (let y = Math.max(0, Math.floor(-top / side)); y < rows; y++) {
      for (let x = Math.max(0, Math.floor(-left / side)); x < columns; x++) yield [x, y];
    }
  }

  /** @param {string} name @param {Square | Opened} square */
  sprite(name, [x, y], { size = 1, hue = "", alpha = 1 } = {}) {
    const side = Math.max(1, Math.round(this.side * size));
    const inset = (this.side - side) / 2;
    this.pen.globalAlpha = alpha;
    this.pen.drawImage(
      scaled(name, side, hue),
      Math.round(this.left + x * this.side + inset),
      Math.round(this.top + y * this.side + inset),
    );
    this.pen.globalAlpha = 1;
  }

  /** @param {Square} square @param {string} style */
  wash([x, y], style) {
    this.pen.fillStyle = style;
    this.pen.fillRect(this.left + x * this.side, this.top + y * this.side, this.side, this.side);
  }

  /** Wholly outside the square, so that it hides nothing there. @param {Square} square @param {string} style */
  outline([x, y], style) {
    const { pen, side } = this;
    const line = Math.max(2, Math.round(side / 8));
    const [left, top] = [this.left + x * side, this.top + y * side];
    Object.assign(pen, { strokeStyle: style, lineWidth: line });
    pen.strokeRect(left - line / 2, top - line / 2, side + line, side + line);
  }

  /** @param {string} digits @param {Square} square @param {string} ink */
  figure(digits, [x, y], ink) {
    const picture = lettering(digits, ink, "tiny");
    const dot = Math.max(1, Math.round(this.side / DOTS_A_SQUARE));
    const [width, height] = [picture.width * dot, picture.height * dot];
    const left = this.left + x * this.side + ((this.side - width) >> 1);
    const top = Math.round(this.top + y * this.side) + ((this.side - height) >> 1);
    this.pen.imageSmoothingEnabled = false;
    this.pen.drawImage(picture, left, top, width, height);
  }

  /** Goes on before the squares. @param {string} style */
  frame(style) {
    const { columns, rows, ratio } = this.camera;
    const line = Math.round(4 * ratio);
    const [width, height] = [columns * this.side + 2 * line, rows * this.side + 2 * line];
    this.pen.fillStyle = style;
    this.pen.fillRect(this.left - line, this.top - line, width, height);
  }
}
