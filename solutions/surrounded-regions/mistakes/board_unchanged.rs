//! Wrong: captures the regions of a copy.

use std::collections::VecDeque;

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const SAFE: char = '#';

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn solve(board: &mut Vec<Vec<char>>) {
        // Mistake: the name now stands for a copy, which the caller never sees.
        let board = &mut board.clone();
        let (rows, cols) = (board.len(), board[0].len());
        for row in 0..rows {
            for col in 0..cols {
                let on_border = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
                if on_border && board[row][col] == 'O' {
                    mark_safe(board, row, col);
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == SAFE { 'O' } else { 'X' };
        }
    }
}

/// Marks the whole region of `(row, col)`.
fn mark_safe(board: &mut [Vec<char>], row: usize, col: usize) {
    board[row][col] = SAFE;
    let mut queue = VecDeque::from([(row, col)]);
    while let Some((row, col)) = queue.pop_front() {
        for (r, c) in neighbours(board.len(), board[0].len(), row, col) {
            if board[r][c] == 'O' {
                board[r][c] = SAFE;
                queue.push_back((r, c));
            }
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
