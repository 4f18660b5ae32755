// What a game's terms come to, in figures and in words.
/** @import {Terms} from "./protocol.js" */

export const USUAL = {
  width: 32,
  height: 20,
  percent: 17,
  tenths: 0,
  seconds: 25,
  parallel: false,
};
/** Its squares are large enough for a finger with no zooming. */
export const PHONE_SIZED = { width: 12, height: 14 };

/** @param {Terms} terms */
export const perMille = (terms) => 10 * terms.percent + terms.tenths;

/** @param {Terms} terms */
export const minesOf = (terms) => Math.floor((terms.width * terms.height * perMille(terms)) / 1000);

/** @param {Terms} terms */
export function described(terms) {
  const order = terms.parallel ? "dig, both at will" : "turn";
  const field = `${terms.width} by ${terms.height}, ${minesOf(terms)} mines`;
  return `${field}\xa0(${perMille(terms) / 10}%), ${terms.seconds}\xa0seconds a ${order}.`;
}
