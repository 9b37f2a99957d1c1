//! Count each ship at its first cell.
//!
//! Ships are straight and share no side, so exactly one cell of each has no `X` above it and none
//! to its left.
//!
//! Time is O(rows × cols), and the extra space is O(1).

impl Solution {
    pub fn count_battleships(board: Vec<Vec<char>>) -> i32 {
        let mut ships = 0;
        for row in 0..board.len() {
            for col in 0..board[0].len() {
                let ship_above = row > 0 && board[row - 1][col] == 'X';
                let ship_to_left = col > 0 && board[row][col - 1] == 'X';
                if board[row][col] == 'X' && !ship_above && !ship_to_left {
                    ships += 1;
                }
            }
        }
        ships
    }
}
