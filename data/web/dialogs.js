// The menu, the help, the questions, and the form for a game's terms.
import { input, onClick, one, typed, write } from "./dom.js";
import { letter } from "./sprites.js";
import { PHONE_SIZED, USUAL, minesOf, perMille } from "./terms.js";
/** @import {Terms} from "./protocol.js" */

/** @param {string} id */
export const dialog = (id) => typed(`#${id}`, HTMLDialogElement);

/** @param {string} id */
export function openDialog(id) {
  dialog("menu").close();
  dialog(id).showModal();
}

export function setUpDialogs() {
  onClick("[data-opens]", (button) => openDialog(button.dataset.opens ?? ""));
  onClick("#usual", () => fillTerms(USUAL));
  onClick("#small", () => fillTerms({ ...readTerms(), ...PHONE_SIZED }));
  one("#terms-form").addEventListener("input", () => fillTerms(readTerms()));
}

/** @param {string} label @param {string} stakes @param {() => void} action */
export function ask(label, stakes, action) {
  letter(one("#asked"), `${label}?`);
  write("#stakes", stakes);
  write("#agree", label);
  one("#agree").onclick = action;
  openDialog("question");
}

/** @param {Terms} terms @param {string} label @param {(chosen: Terms) => void} action */
export function chooseTerms(terms, label, action) {
  fillTerms(terms);
  write("#choose", label);
  one("#choose").onclick = () => action(readTerms());
  openDialog("terms");
}

/** Terms from storage may be anything, and the form's limits mend them. @param {Terms} terms */
export function withinLimits(terms) {
  fillTerms({ ...USUAL, ...terms });
  return readTerms();
}

/** @param {Terms} terms */
function fillTerms(terms) {
  const { width, height, seconds } = terms;
  const figures = { width, height, density: perMille(terms) / 10, seconds };
  for (const [id, figure] of Object.entries(figures)) {
    input(`#${id}`).value = `${figure}`;
    write(`#${id}-is`, id === "density" ? `${figure}% (${minesOf(terms)})` : `${figure}`);
  }
  input("#parallel").checked = terms.parallel;
}

/** @returns {Terms} */
function readTerms() {
  const figures = ["width", "height", "density", "seconds"].map(
    (id) => input(`#${id}`).valueAsNumber,
  );
  const [width, height, density, seconds] = figures;
  const tenths = Math.round(density * 10);
  const parallel = input("#parallel").checked;
  return {
    width,
    height,
    percent: Math.floor(tenths / 10),
    tenths: tenths % 10,
    seconds,
    parallel,
  };
}
