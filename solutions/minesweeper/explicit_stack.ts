// Depth-first search with a stack of its own: recursion would overflow Node's on a large open board.

type Cell = readonly [row: number, col: number];

function neighbours(board: string[][], [row, col]: Cell): Cell[] {
  const cells: Cell[] = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, board.length - 1); r++) {
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, board[r].length - 1); c++) {
      if (r !== row || c !== col) cells.push([r, c]);
    }
  }
  return cells;
}

function updateBoard(board: string[][], click: number[]): string[][] {
  const [row, col] = click;
  if (board[row][col] === "M") {
    board[row][col] = "X";
    return board;
  }

  // A cell is revealed as it is pushed, so none is pushed twice.
  board[row][col] = "B";
  const stack: Cell[] = [[row, col]];
  for (let cell = stack.pop(); cell; cell = stack.pop()) {
    const around = neighbours(board, cell);
    const mines = around.filter(([r, c]) => board[r][c] === "M").length;
    if (mines > 0) {
      board[cell[0]][cell[1]] = String(mines);
      continue;
    }
    for (const [r, c] of around) {
      if (board[r][c] === "E") {
        board[r][c] = "B";
        stack.push([r, c]);
      }
    }
  }
  return board;
}
