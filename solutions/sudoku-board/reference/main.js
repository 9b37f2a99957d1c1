// Holds the state, and draws everything from it after each change.

import { createCells, drawCells } from "./board.js";
import { parseBoard, validate } from "./sudoku.js";
import { drawSummary } from "./summary.js";

/** @typedef {import("./sudoku.js").Board} Board */

const SAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

function readPuzzle() {
  const asked = parseBoard(new URLSearchParams(location.search).get("puzzle") ?? SAMPLE);
  if (asked) return asked;
  element("notice").textContent = "A puzzle is 81 digits or dots. Here is a sample instead.";
  return /** @type {Board} */ (parseBoard(SAMPLE));
}

const puzzle = readPuzzle();

// The only state. It is replaced and never changed in place, so the puzzle stays as it was for
// Clear to come back to.
let board = puzzle;

const table = /** @type {HTMLTableElement} */ (element("board"));
const cells = createCells(table, (index, digit) => setBoard(board.with(index, digit)));
const summary = { filled: element("filled"), status: element("status") };

/** @param {Board} next */
function setBoard(next) {
  board = next;
  const validation = validate(board);
  drawCells(cells, { puzzle, board, conflicts: validation.conflicts });
  drawSummary(summary, validation);
}

element("clear").addEventListener("click", () => setBoard(puzzle));
setBoard(puzzle);
