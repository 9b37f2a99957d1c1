// What play adds to the reference's cells: pencil marks, and the strike through a wrong digit.

import { labelOf } from "../../../solutions/sudoku-board/reference/board.js";
import { DIGITS, marksAt } from "./game.js";

/**
 * Lays a small grid over each cell. An input's own value stays the digit alone.
 * @param {HTMLInputElement[]} cells
 */
export function createMarks(cells) {
  return cells.map((cell) => {
    const overlay = document.createElement("div");
    overlay.className = "marks";
    // The cell's label says the same.
    overlay.setAttribute("aria-hidden", "true");
    const slots = DIGITS.map(() => overlay.appendChild(document.createElement("span")));
    cell.after(overlay);
    return { cell, slots };
  });
}

/**
 * @param {ReturnType<typeof createMarks>} overlays
 * @param {import("./game.js").Position} position
 * @param {Set<number>} wrong
 */
export function drawMarks(overlays, position, wrong) {
  overlays.forEach(({ cell, slots }, index) => {
    const marks = marksAt(position, index);
    slots.forEach((slot, at) => {
      slot.textContent = marks.includes(DIGITS[at]) ? String(DIGITS[at]) : "";
    });
    cell.classList.toggle("wrong", wrong.has(index));

    const label = [labelOf(index)];
    if (marks.length > 0) label.push(`pencilled ${marks.join(" ")}`);
    if (wrong.has(index)) label.push("wrong");
    cell.setAttribute("aria-label", label.join(", "));
  });
}
