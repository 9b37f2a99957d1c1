//! Wrong: never looks at the top row or the left column.

impl Solution {
    pub fn count_battleships(board: Vec<Vec<char>>) -> i32 {
        let mut ships = 0;
        // Mistake: starting at 1 keeps the indices in range, but ships can start at 0.
        for row in 1..board.len() {
            for col in 1..board[0].len() {
                let ship_above = board[row - 1][col] == 'X';
                let ship_to_left = board[row][col - 1] == 'X';
                if board[row][col] == 'X' && !ship_above && !ship_to_left {
                    ships += 1;
                }
            }
        }
        ships
    }
}
