/**
 * This shows the puzzle and no more. The requirements are in README.md.
 * @param {{ puzzle: number[] }} props 81 numbers in reading order, with 0 for an empty cell
 */
export function SudokuBoard({ puzzle }) {
  return (
    <main>
      <h1>Sudoku</h1>
      <div className="board">
        {puzzle.map((digit, index) => (
          <input key={index} defaultValue={digit || ""} />
        ))}
      </div>
      <p>Filled: 0/81</p>
      <p role="status"></p>
      <button type="button">Clear</button>
    </main>
  );
}
