import { StrictMode } from "react";
import { createRoot } from "react-dom/client";

import { SudokuBoard } from "./SudokuBoard.jsx";
import { parseBoard } from "./sudoku.js";
import "./style.css";

const SAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const puzzle = parseBoard(new URLSearchParams(location.search).get("puzzle") ?? SAMPLE);

createRoot(/** @type {HTMLElement} */ (document.getElementById("root"))).render(
  <StrictMode>
    <main>
      <h1>Sudoku</h1>
      {puzzle ? <SudokuBoard puzzle={puzzle} /> : <p role="alert">A puzzle is 81 digits or dots.</p>}
    </main>
  </StrictMode>,
);
