/** The mouse pointer's shape. */

import { stage } from "./page.js";

/**
 * The picture is held by its centre. With no width, the usual arrow is shown.
 * @param {number} width In the device's pixels.
 * @param {string} pixels RGBA, in base 64.
 */
export function setPointer(width, pixels) {
  stage.style.cursor = "";
  if (!width) return;
  const bytes = Uint8ClampedArray.from(atob(pixels), (byte) => byte.charCodeAt(0));
  const picture = new ImageData(bytes, width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height: picture.height });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  const centre = [width, picture.height].map((side) => Math.floor(side / 2 / devicePixelRatio));
  const image = `image-set(url(${canvas.toDataURL()}) ${devicePixelRatio}x)`;
  stage.style.cursor = `${image} ${centre.join(" ")}, auto`;
}
