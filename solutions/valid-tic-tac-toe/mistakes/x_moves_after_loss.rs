//! Wrong: checks who moved last only when X has won.

/// The rows, columns and diagonals, with the cells numbered in reading order.
const LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

impl Solution {
    pub fn valid_tic_tac_toe(board: Vec<String>) -> bool {
        let cells = board.concat().into_bytes();
        let count = |mark: u8| cells.iter().filter(|&&cell| cell == mark).count() as i32;
        let lead = count(b'X') - count(b'O');
        // Mistake: nothing is checked when O alone has a line.
        if has_line(&cells, b'X') && (lead != 1 || has_line(&cells, b'O')) {
            return false;
        }
        lead == 0 || lead == 1
    }
}

fn has_line(cells: &[u8], mark: u8) -> bool {
    LINES
        .iter()
        .any(|line| line.iter().all(|&at| cells[at] == mark))
}
