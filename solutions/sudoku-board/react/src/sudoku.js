// The rules, with no React in them.

/** @param {number} index */
export const rowOf = (index) => Math.floor(index / 9);

/** @param {number} index */
export const columnOf = (index) => index % 9;

/** @param {number} index */
const boxOf = (index) => 3 * Math.floor(rowOf(index) / 3) + Math.floor(columnOf(index) / 3);

/**
 * Whether two different cells share a row, a column or a box.
 * @param {number} a
 * @param {number} b
 */
export function arePeers(a, b) {
  return a !== b && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b) || boxOf(a) === boxOf(b));
}

/**
 * 81 numbers with 0 for an empty cell, or null if the text is not a board.
 * @param {string} text
 */
export function parseBoard(text) {
  return /^[0-9.]{81}$/.test(text) ? [...text.replaceAll(".", "0")].map(Number) : null;
}

/**
 * Every cell that shares its digit with a peer. 81 × 81 comparisons take no time worth saving.
 * @param {readonly number[]} board
 */
export function findConflicts(board) {
  /** @param {number} a */
  const clashes = (a) => board.some((digit, b) => digit === board[a] && arePeers(a, b));
  return new Set([...board.keys()].filter((index) => board[index] !== 0 && clashes(index)));
}
