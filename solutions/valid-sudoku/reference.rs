//! One pass that remembers the digits seen in each row, column and box.
//!
//! A set of digits is kept as the bits of an integer, so both a look-up and an insertion are a
//! single operation.
//!
//! Each cell is read once, and the whole state is 27 small integers.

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
                let block = row / 3 * 3 + col / 3;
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
