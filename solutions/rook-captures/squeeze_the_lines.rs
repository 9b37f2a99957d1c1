//! Drop the empty squares from every row and column.
//!
//! What is left of a line is its pieces in order, and the rook attacks just the ones beside it. So
//! the answer is the number of times that `pR` or `Rp` appears, and no coordinates are needed.
//!
//! On a board of side n, time is O(n²) and the extra space is O(n).

impl Solution {
    pub fn num_rook_captures(board: Vec<Vec<char>>) -> i32 {
        let in_row = |row: usize| captures(board[row].iter().copied());
        let in_column = |col: usize| captures(board.iter().map(|line| line[col]));
        (0..board.len()).map(|at| in_row(at) + in_column(at)).sum()
    }
}

fn captures(line: impl Iterator<Item = char>) -> i32 {
    let pieces: String = line.filter(|&square| square != '.').collect();
    i32::from(pieces.contains("pR")) + i32::from(pieces.contains("Rp"))
}
