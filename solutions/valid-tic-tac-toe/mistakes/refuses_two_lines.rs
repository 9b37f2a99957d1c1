//! Wrong: allows only one line on the board.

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
        let (x_lines, o_lines) = (lines(&cells, b'X'), lines(&cells, b'O'));
        // Mistake: one move can complete two lines.
        if x_lines + o_lines > 1 {
            return false;
        }
        if (x_lines == 1 && lead != 1) || (o_lines == 1 && lead != 0) {
            return false;
        }
        lead == 0 || lead == 1
    }
}

fn lines(cells: &[u8], mark: u8) -> usize {
    LINES
        .iter()
        .filter(|line| line.iter().all(|&at| cells[at] == mark))
        .count()
}
