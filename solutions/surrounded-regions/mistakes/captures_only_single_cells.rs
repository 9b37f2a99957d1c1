//! Wrong: looks no further than the four neighbours of a cell.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, cols) = (board.len(), board[0].len());
        for row in 1..rows - 1 {
            for col in 1..cols - 1 {
                let beside = [
                    board[row - 1][col],
                    board[row + 1][col],
                    board[row][col - 1],
                    board[row][col + 1],
                ];
                // Mistake: a neighbour that is an `O` may be surrounded as well.
                if beside == ['X'; 4] {
                    board[row][col] = 'X';
                }
            }
        }
    }
}
