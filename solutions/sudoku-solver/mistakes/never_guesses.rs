//! Wrong: fills only the cells that have a single candidate.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        // Mistake: when no cell is forced this gives up, where it should try a candidate.
        while let Some((row, col, digit)) = (0..81).find_map(|cell| forced(board, cell)) {
            board[row][col] = digit;
        }
    }
}

fn forced(board: &[Vec<char>], cell: usize) -> Option<(usize, usize, char)> {
    let (row, col) = (cell / 9, cell % 9);
    if board[row][col] != '.' {
        return None;
    }
    let mut candidates = ('1'..='9').filter(|&digit| fits(board, row, col, digit));
    let digit = candidates.next()?;
    candidates.next().is_none().then_some((row, col, digit))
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
