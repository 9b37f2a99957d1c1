//! Wrong: takes every cell of a ship for its first.

impl Solution {
    pub fn count_battleships(board: Vec<Vec<char>>) -> i32 {
        let mut ships = 0;
        for row in 0..board.len() {
            for col in 0..board[0].len() {
                let ship_above = row > 0 && board[row - 1][col] == 'X';
                let ship_to_left = col > 0 && board[row][col - 1] == 'X';
                // Mistake: no cell has a ship in both places, so this is true of every `X`.
                if board[row][col] == 'X' && !(ship_above && ship_to_left) {
                    ships += 1;
                }
            }
        }
        ships
    }
}
