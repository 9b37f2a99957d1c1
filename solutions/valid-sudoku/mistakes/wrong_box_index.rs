//! Wrong: gives different boxes the same number.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut rows = [0u16; 9];
        let mut cols = [0u16; 9];
        let mut boxes = [0u16; 9];

        for (row, line) in board.iter().enumerate() {
            for (col, symbol) in line.iter().enumerate() {
                let Some(digit) = symbol.to_digit(10) else {
                    continue;
                };
                let bit = 1 << digit;
                // Mistake: `row / 3` must be multiplied by 3.
                let block = row / 3 + col / 3;
                if (rows[row] | cols[col] | boxes[block]) & bit != 0 {
                    return false;
                }
                rows[row] |= bit;
                cols[col] |= bit;
                boxes[block] |= bit;
            }
        }
        true
    }
}
