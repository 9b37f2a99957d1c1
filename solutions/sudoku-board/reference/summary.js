// The line under the board: how far the player has got.

import { CELLS } from "./sudoku.js";

/** @typedef {ReturnType<typeof import("./sudoku.js").validate>} Validation */

/** @param {Validation} validation */
export function statusOf({ conflicts, solved }) {
  if (solved) return "Solved!";
  // A conflict takes two cells, so the plural is always right.
  return conflicts.size > 0 ? `${conflicts.size} cells in conflict` : "No conflicts";
}

/**
 * @param {{ filled: HTMLElement, status: HTMLElement }} elements
 * @param {Validation} validation
 */
export function drawSummary({ filled, status }, validation) {
  filled.textContent = `Filled: ${validation.filled}/${CELLS}`;
  // A screen reader speaks each time a status is written, even if the words are the same.
  const words = statusOf(validation);
  if (status.textContent !== words) status.textContent = words;
  status.classList.toggle("bad", validation.conflicts.size > 0);
  status.classList.toggle("good", validation.solved);
}
