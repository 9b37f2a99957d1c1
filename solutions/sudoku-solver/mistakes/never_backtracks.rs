//! Wrong: keeps the first digit that fits in each cell.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        for (row, col) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            if board[row][col] == '.' {
                // Mistake: this choice is never revisited, even if a later cell is stuck.
                let first = ('1'..='9').find(|&digit| fits(board, row, col, digit));
                board[row][col] = first.unwrap_or('.');
            }
        }
    }
}

/// Whether `digit` is absent from the row, the column and the box of `(row, col)`.
fn fits(board: &[Vec<char>], row: usize, col: usize, digit: char) -> bool {
    let (top, left) = (row / 3 * 3, col / 3 * 3);
    (0..9).all(|i| {
        board[row][i] != digit
            && board[i][col] != digit
            && board[top + i / 3][left + i % 3] != digit
    })
}
