//! Wrong: the boxes start one cell apart instead of three.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        (0..9).all(|unit| {
            // Mistake: both must be multiplied by 3.
            let (top, left) = (unit / 3, unit % 3);
            let row = (0..9).map(|i| board[unit][i]);
            let col = (0..9).map(|i| board[i][unit]);
            let block = (0..9).map(|i| board[top + i / 3][left + i % 3]);
            no_repeats(row) && no_repeats(col) && no_repeats(block)
        })
    }
}

fn no_repeats(unit: impl Iterator<Item = char>) -> bool {
    let mut digits: Vec<char> = unit.filter(|&symbol| symbol != '.').collect();
    digits.sort_unstable();
    digits.windows(2).all(|pair| pair[0] != pair[1])
}
