import { StrictMode } from "react";
import { createRoot } from "react-dom/client";

import { SudokuBoard } from "./SudokuBoard.jsx";
import "./style.css";

const SAMPLE = "..8.3.6..4.3..2.9871.58...25....3967.7..9.4..3..7..8..9.4....16...3.65..86.9172.4";

// The judge gives its puzzles in the address. Here they become 81 numbers, with 0 for an empty cell.
const text = new URLSearchParams(location.search).get("puzzle") ?? SAMPLE;
const puzzle = [...text].map((symbol) => Number(symbol) || 0);

createRoot(/** @type {HTMLElement} */ (document.getElementById("root"))).render(
  <StrictMode>
    <SudokuBoard puzzle={puzzle} />
  </StrictMode>,
);
