//! The counts say whose turn it is, and that player must not have a line.
//!
//! If they had one, their opponent would have moved after the game was over. This also rules out
//! two winners, since it is the turn of one of them.
//!
//! The board has a fixed size, so time and space are O(1).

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
        let to_move = match count(&cells, b'X') - count(&cells, b'O') {
            0 => b'X',
            1 => b'O',
            _ => return false,
        };
        !has_line(&cells, to_move)
    }
}

fn count(cells: &[u8], mark: u8) -> i32 {
    cells.iter().filter(|&&cell| cell == mark).count() as i32
}

fn has_line(cells: &[u8], mark: u8) -> bool {
    LINES
        .iter()
        .any(|line| line.iter().all(|&at| cells[at] == mark))
}
