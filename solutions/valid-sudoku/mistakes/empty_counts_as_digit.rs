//! Wrong: two empty cells count as a repeat.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        (0..9).all(|unit| {
            let (top, left) = (unit / 3 * 3, unit % 3 * 3);
            let row = (0..9).map(|i| board[unit][i]);
            let col = (0..9).map(|i| board[i][unit]);
            let block = (0..9).map(|i| board[top + i / 3][left + i % 3]);
            no_repeats(row) && no_repeats(col) && no_repeats(block)
        })
    }
}

fn no_repeats(unit: impl Iterator<Item = char>) -> bool {
    // Mistake: the dots should be left out.
    let mut digits: Vec<char> = unit.collect();
    digits.sort_unstable();
    digits.windows(2).all(|pair| pair[0] != pair[1])
}
