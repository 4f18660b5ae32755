import assert from "node:assert/strict";
import { test } from "node:test";
import { keyName } from "../../data/site/key-names.js";

const CASES = [
  ["a letter with Shift", "H", "KeyH", "h"],
  ["a French A, where Q would be", "a", "KeyQ", "a"],
  ["a Russian letter", "р", "KeyH", "h"],
  ["a dead key in a letter's place", "Dead", "KeyQ", "q"],
  ["another dead key", "Dead", "Quote", ""],
  ["a letter in no letter's place", "Ö", "Semicolon", "code246"],
  ["a sign", "?", "Slash", "?"],
  ["the keypad with NumLock", "7", "Numpad7", "kp7"],
  ["the keypad without", "Home", "Numpad7", "kp7"],
  ["the keypad's Enter", "Enter", "NumpadEnter", "enter"],
  ["the space bar", " ", "Space", "space"],
  ["an arrow", "ArrowUp", "ArrowUp", "up"],
  ["a modifier", "Shift", "ShiftLeft", ""],
  ["a phone's keyboard", "Unidentified", "", ""],
];

for (const [what, key, code, name] of CASES) {
  test(`the name of ${what}`, () => assert.equal(keyName({ key, code }), name));
}
