// The rules of Sudoku. Nothing here knows of the page, so it can be tested without a browser.

/**
 * 81 numbers in reading order, with 0 for an empty cell.
 * @typedef {readonly number[]} Board
 */

export const SIDE = 9;
export const CELLS = SIDE * SIDE;

/** @param {number} index */
export const rowOf = (index) => Math.floor(index / SIDE);

/** @param {number} index */
export const columnOf = (index) => index % SIDE;

/** @param {number} index */
export const boxOf = (index) => 3 * Math.floor(rowOf(index) / 3) + Math.floor(columnOf(index) / 3);

/** Each of these sorts the cells into nine groups, and no group may hold a digit twice. */
const GROUPINGS = [rowOf, columnOf, boxOf];

/**
 * Whether two different cells share a row, a column or a box.
 * @param {number} a
 * @param {number} b
 */
export function arePeers(a, b) {
  return a !== b && GROUPINGS.some((groupOf) => groupOf(a) === groupOf(b));
}

/**
 * Reads 81 characters, with `.` or `0` for an empty cell.
 * @param {string} text
 * @returns {Board | null} null if the text is anything else
 */
export function parseBoard(text) {
  if (!/^[0-9.]{81}$/.test(text)) return null;
  return [...text].map((character) => (character === "." ? 0 : Number(character)));
}

/**
 * Every cell that shares its digit with a peer. This needs no solution: a digit can be wrong and
 * yet conflict with nothing so far.
 * @param {Board} board
 * @returns {Set<number>}
 */
export function findConflicts(board) {
  const conflicts = new Set();
  for (const groupOf of GROUPINGS) {
    // Remembering where a digit was seen, and not just that it was, lets us mark both cells.
    const seenAt = new Map();
    board.forEach((digit, index) => {
      if (digit === 0) return;
      const key = `${digit} in ${groupOf(index)}`;
      if (seenAt.has(key)) conflicts.add(seenAt.get(key)).add(index);
      else seenAt.set(key, index);
    });
  }
  return conflicts;
}

/**
 * All that follows from the 81 numbers. It is cheap to work out afresh after each key, and what is
 * never stored can never be stale.
 * @param {Board} board
 */
export function validate(board) {
  const conflicts = findConflicts(board);
  const filled = board.filter((digit) => digit !== 0).length;
  return { conflicts, filled, solved: filled === CELLS && conflicts.size === 0 };
}
