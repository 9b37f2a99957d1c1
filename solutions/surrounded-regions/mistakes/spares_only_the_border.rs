//! Wrong: captures every cell that is not on the border.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, cols) = (board.len(), board[0].len());
        for line in board.iter_mut().take(rows - 1).skip(1) {
            for cell in line.iter_mut().take(cols - 1).skip(1) {
                // Mistake: the cell may be joined to the border through others.
                *cell = 'X';
            }
        }
    }
}
