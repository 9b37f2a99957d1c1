// The number pad, the tools and their shortcuts.

import { SIDE } from "../../../solutions/sudoku-board/reference/sudoku.js";
import { DIGITS } from "./game.js";

/**
 * @typedef {object} Actions
 * @property {(digit: number) => void} press a digit for the current cell, or 0 to erase it
 * @property {(digit: number) => void} mark a pencil mark for it, whether or not the pencil is on
 * @property {() => void} togglePencil
 * @property {() => void} toggleCheck
 * @property {() => void} undo
 * @property {() => void} clear
 */

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Actions} actions */
export function createControls(actions) {
  for (const digit of DIGITS) {
    const key = element("pad").appendChild(document.createElement("button"));
    key.textContent = String(digit);
    // Whoever has a Tab key has digit keys too.
    key.tabIndex = -1;
    key.addEventListener("click", () => actions.press(digit));
  }
  element("erase").addEventListener("click", () => actions.press(0));
  element("pencil").addEventListener("click", actions.togglePencil);
  element("check").addEventListener("click", actions.toggleCheck);
  element("undo").addEventListener("click", actions.undo);
  element("clear").addEventListener("click", actions.clear);

  // A click leaves the focus in the cell, so that the player can go on typing.
  for (const id of ["pad", "tools"]) element(id).addEventListener("mousedown", (event) => event.preventDefault());

  document.addEventListener("keydown", (event) => {
    const action = shortcut(event, actions);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/**
 * No shortcut is a bare letter, since a letter typed into a cell must change nothing.
 * @param {Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "altKey" | "ctrlKey" | "metaKey">} event
 * @param {Actions} actions
 */
export function shortcut({ key, code, shiftKey, altKey, ctrlKey, metaKey }, actions) {
  if (ctrlKey || metaKey) return key.toLowerCase() === "z" && !shiftKey && !altKey ? actions.undo : null;
  if (altKey) return code === "KeyP" ? actions.togglePencil : null;
  // On a French keyboard, Shift is how a digit is typed at all.
  const digit = shiftKey && !/^\d$/.test(key) ? code.match(/^Digit([1-9])$/)?.[1] : null;
  return digit ? () => actions.mark(Number(digit)) : null;
}

/** @param {{ game: import("./game.js").Game, pencilling: boolean, checking: boolean, canCheck: boolean }} view */
export function drawControls({ game, pencilling, checking, canCheck }) {
  element("pencil").setAttribute("aria-pressed", String(pencilling));
  element("check").setAttribute("aria-pressed", String(checking));
  // Not `disabled`, which would drop the focus when the last move is undone.
  element("undo").setAttribute("aria-disabled", String(game.past.length === 0));
  element("check").setAttribute("aria-disabled", String(!canCheck));
  element("pad").classList.toggle("pencilling", pencilling);
  DIGITS.forEach((digit, at) => {
    const placed = game.now.board.filter((other) => other === digit).length;
    element("pad").children[at].classList.toggle("spent", placed >= SIDE);
  });
}
