//! Backtracking from every cell.
//!
//! A cell on the current path is overwritten, so that it matches no letter, and is restored on the
//! way back, so that other paths can use it.
//!
//! For a word of L letters, the time is O(rows × cols × 3^L) and the space is O(L).

const ON_PATH: char = '#';
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word: Vec<char> = word.chars().collect();
        let (rows, cols) = (board.len(), board[0].len());
        (0..rows).any(|row| (0..cols).any(|col| trace(&mut board, row, col, &word)))
    }
}

/// Whether `word` can be traced with its first letter at `(row, col)`.
fn trace(board: &mut [Vec<char>], row: usize, col: usize, word: &[char]) -> bool {
    let (letter, rest) = (word[0], &word[1..]);
    if board[row][col] != letter {
        return false;
    }
    if rest.is_empty() {
        return true;
    }

    board[row][col] = ON_PATH;
    let found =
        neighbours(board.len(), board[0].len(), row, col).any(|(r, c)| trace(board, r, c, rest));
    board[row][col] = letter;
    found
}

/// The cells that share a side with `(row, col)`, without leaving the board.
fn neighbours(
    rows: usize,
    cols: usize,
    row: usize,
    col: usize,
) -> impl Iterator<Item = (usize, usize)> {
    SIDES.into_iter().filter_map(move |(down, across)| {
        let r = row.checked_add_signed(down)?;
        let c = col.checked_add_signed(across)?;
        (r < rows && c < cols).then_some((r, c))
    })
}
