//! Wrong: tests a digit against its row and column only.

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
            if solve(board) {
                return true;
            }
            board[row][col] = '.';
        }
    }
    false
}

fn fits(board: &[Vec<char>], row: usize, col: usize, digit: char) -> bool {
    // Mistake: the digit may already be in the box.
    (0..9).all(|i| board[row][i] != digit && board[i][col] != digit)
}
