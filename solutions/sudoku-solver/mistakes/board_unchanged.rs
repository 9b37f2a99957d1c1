//! Wrong: finds the solution, and then takes it all back.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve(board);
    }
}

fn solve(board: &mut [Vec<char>]) -> bool {
    let Some(cell) = board.iter().flatten().position(|&symbol| symbol == '.') else {
        return true;
    };
    let (row, col) = (cell / 9, cell % 9);
    for digit in '1'..='9' {
        if fits(board, row, col, digit) {
            board[row][col] = digit;
            // Mistake: success is ignored, so the next line undoes it.
            solve(board);
            board[row][col] = '.';
        }
    }
    false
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
