//! Wrong: reads index -1 as the far side of the board, as Python does.

impl Solution {
    pub fn count_battleships(board: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (board.len(), board[0].len());
        let mut ships = 0;
        for row in 0..rows {
            for col in 0..cols {
                // Mistake: there is no test for the top row or the left column.
                let ship_above = board[(row + rows - 1) % rows][col] == 'X';
                let ship_to_left = board[row][(col + cols - 1) % cols] == 'X';
                if board[row][col] == 'X' && !ship_above && !ship_to_left {
                    ships += 1;
                }
            }
        }
        ships
    }
}
