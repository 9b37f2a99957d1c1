//! Wrong: checks rows and columns only.

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        (0..9).all(|unit| {
            let row = (0..9).map(|i| board[unit][i]);
            let col = (0..9).map(|i| board[i][unit]);
            // Mistake: the boxes are never checked.
            no_repeats(row) && no_repeats(col)
        })
    }
}

fn no_repeats(unit: impl Iterator<Item = char>) -> bool {
    let mut digits: Vec<char> = unit.filter(|&symbol| symbol != '.').collect();
    digits.sort_unstable();
    digits.windows(2).all(|pair| pair[0] != pair[1])
}
