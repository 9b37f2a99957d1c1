//! Wrong: counts only ships of two or more cells.

impl Solution {
    pub fn count_battleships(board: Vec<Vec<char>>) -> i32 {
        let mut ships = 0;
        for row in 0..board.len() {
            for col in 0..board[0].len() {
                let ship_above = row > 0 && board[row - 1][col] == 'X';
                let ship_to_left = col > 0 && board[row][col - 1] == 'X';
                let ship_below = row + 1 < board.len() && board[row + 1][col] == 'X';
                let ship_to_right = board[row].get(col + 1) == Some(&'X');
                let is_first = board[row][col] == 'X' && !ship_above && !ship_to_left;
                // Mistake: a ship need not go on in either direction.
                if is_first && (ship_below || ship_to_right) {
                    ships += 1;
                }
            }
        }
        ships
    }
}
