import { useRef, useState } from "react";

import { arePeers, columnOf, findConflicts, rowOf } from "./sudoku.js";

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @param {number} line */
const clamp = (line) => Math.min(Math.max(line, 0), 8);

/** @param {{ puzzle: readonly number[] }} props */
export function SudokuBoard({ puzzle }) {
  const [board, setBoard] = useState(puzzle);
  const [focused, setFocused] = useState(/** @type {number | null} */ (null));
  const inputs = useRef(/** @type {(HTMLInputElement | null)[]} */ ([]));

  // Derived while rendering. Kept in state and set by an effect, these would lag a render behind.
  const conflicts = findConflicts(board);
  const filled = board.filter((digit) => digit !== 0).length;
  let status = filled === 81 ? "Solved!" : "No conflicts";
  if (conflicts.size > 0) status = `${conflicts.size} cells in conflict`;

  /**
   * @param {number} index
   * @param {number} digit
   */
  function enter(index, digit) {
    // A copy: React skips the render if it gets the same array back, and Clear needs the original.
    if (puzzle[index] === 0) setBoard((old) => old.with(index, digit));
  }

  /**
   * @param {number} index
   * @param {import("react").ChangeEvent<HTMLInputElement>} event
   */
  function handleChange(index, event) {
    // The input's value may hold the old digit on either side of the new; `data` is only the new.
    const { data, inputType } = /** @type {InputEvent} */ (event.nativeEvent);
    const digit = data?.match(/[1-9]/g)?.at(-1);
    if (digit) enter(index, Number(digit));
    else if (inputType?.startsWith("delete")) enter(index, 0);
    // Otherwise the state stays, and React puts the controlled input's value back.
  }

  /**
   * @param {number} index
   * @param {import("react").KeyboardEvent} event
   */
  function handleKeyDown(index, event) {
    const step = ARROWS[event.key];
    if (step) {
      event.preventDefault();
      inputs.current[clamp(rowOf(index) + step[0]) * 9 + clamp(columnOf(index) + step[1])]?.focus();
    } else if (event.key === "Backspace" || event.key === "Delete") {
      event.preventDefault();
      enter(index, 0);
    }
  }

  return (
    <>
      <div className="board" role="group" aria-label="Sudoku board">
        {board.map((digit, index) => (
          <input
            key={index}
            ref={(input) => {
              inputs.current[index] = input;
            }}
            className={focused !== null && arePeers(index, focused) ? "peer" : undefined}
            value={digit === 0 ? "" : digit}
            readOnly={puzzle[index] !== 0}
            inputMode="numeric"
            autoComplete="off"
            tabIndex={index === (focused ?? 0) ? 0 : -1}
            aria-label={`Row ${rowOf(index) + 1}, column ${columnOf(index) + 1}`}
            aria-invalid={conflicts.has(index)}
            onChange={(event) => handleChange(index, event)}
            onKeyDown={(event) => handleKeyDown(index, event)}
            onFocus={() => setFocused(index)}
          />
        ))}
      </div>
      <div className="summary">
        <p>Filled: {filled}/81</p>
        <p role="status">{status}</p>
      </div>
      <button type="button" onClick={() => setBoard(puzzle)}>
        Clear
      </button>
    </>
  );
}
