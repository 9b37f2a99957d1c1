//! Wrong: knows seven of the eight lines.

// Mistake: the line through cells 2, 4 and 6 is missing.
const LINES: [[usize; 3]; 7] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
];

impl Solution {
    pub fn valid_tic_tac_toe(board: Vec<String>) -> bool {
        let cells = board.concat().into_bytes();
        let count = |mark: u8| cells.iter().filter(|&&cell| cell == mark).count() as i32;
        let lead = count(b'X') - count(b'O');
        if has_line(&cells, b'X') && lead != 1 {
            return false;
        }
        if has_line(&cells, b'O') && lead != 0 {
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
