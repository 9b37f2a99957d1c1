//! Wrong: counts the runs in each row.

impl Solution {
    pub fn count_battleships(board: Vec<Vec<char>>) -> i32 {
        let mut ships = 0;
        for line in &board {
            for col in 0..line.len() {
                // Mistake: the ship may have begun in the row above.
                if line[col] == 'X' && (col == 0 || line[col - 1] != 'X') {
                    ships += 1;
                }
            }
        }
        ships
    }
}
