//! Sink each ship as it is found, and count the sinkings.
//!
//! This would count shapes of any kind, but it changes the board.
//!
//! Time is O(rows × cols), and the recursion is as deep as the longest ship.

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Solution {
    pub fn count_battleships(mut board: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (board.len(), board[0].len());
        let mut ships = 0;
        for row in 0..rows {
            for col in 0..cols {
                if board[row][col] == 'X' {
                    ships += 1;
                    sink(&mut board, row, col);
                }
            }
        }
        ships
    }
}

/// Turns the whole ship at `(row, col)` to water.
fn sink(board: &mut [Vec<char>], row: usize, col: usize) {
    board[row][col] = '.';
    for (r, c) in neighbours(board.len(), board[0].len(), row, col) {
        if board[r][c] == 'X' {
            sink(board, r, c);
        }
    }
}

/// The cells that share a side with `(row, col)`, without leaving the grid.
fn neighbours(
    rows: usize,
    cols: usize,
    row: usize,
    col: usize,
) -> impl Iterator<Item = (usize, usize)> {
    SIDES.into_iter().filter_map(move |(down, across)| {
        let r = row.checked_add_signed(down)?;
        let c = col.checked_add_signed(across)?;
        (r < rows && c < cols).then_some((r, c))
    })
}
