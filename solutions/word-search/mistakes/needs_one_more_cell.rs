//! Wrong: notices the end of the word only on a further cell of the board.

const STEPS: [(i32, i32); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word: Vec<char> = word.chars().collect();
        let (rows, cols) = (board.len() as i32, board[0].len() as i32);
        (0..rows).any(|row| (0..cols).any(|col| trace(&mut board, row, col, &word)))
    }
}

fn trace(board: &mut [Vec<char>], row: i32, col: i32, word: &[char]) -> bool {
    let (rows, cols) = (board.len() as i32, board[0].len() as i32);
    if !(0..rows).contains(&row) || !(0..cols).contains(&col) {
        return false;
    }
    // Mistake: this comes after the bounds check.
    if word.is_empty() {
        return true;
    }
    let (r, c) = (row as usize, col as usize);
    if board[r][c] != word[0] {
        return false;
    }
    board[r][c] = '#';
    let found = STEPS
        .iter()
        .any(|(down, across)| trace(board, row + down, col + across, &word[1..]));
    board[r][c] = word[0];
    found
}
