// Breadth-first search from the click. A cell is revealed as it is queued, so none is queued twice.

const DIRECTIONS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/**
 * @param {string[][]} board
 * @param {number[]} click
 * @return {string[][]}
 */
function updateBoard(board, click) {
  const [row, col] = click;
  if (board[row][col] === "M") {
    board[row][col] = "X";
    return board;
  }

  board[row][col] = "B";
  const queue = [[row, col]];
  // The loop also visits what is pushed on the way, so there is no need for the slow `shift()`.
  for (const [r, c] of queue) {
    // Off the board there is only `undefined`, which is neither a mine nor an unrevealed cell.
    const mines = DIRECTIONS.filter(([dr, dc]) => board[r + dr]?.[c + dc] === "M").length;
    if (mines > 0) {
      board[r][c] = String(mines);
      continue;
    }
    for (const [dr, dc] of DIRECTIONS) {
      if (board[r + dr]?.[c + dc] === "E") {
        board[r + dr][c + dc] = "B";
        queue.push([r + dr, c + dc]);
      }
    }
  }
  return board;
}
