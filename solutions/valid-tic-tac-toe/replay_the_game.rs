//! Search for an order of moves that builds the board.
//!
//! This needs no insight, only the rules: start from the empty board, and let each player in turn
//! copy one of their marks from the target, for as long as nobody has won.
//!
//! There are at most 5! × 4! orders to play to the end.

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
        leads_to([b' '; 9], b'X', board.concat().as_bytes())
    }
}

fn leads_to(cells: [u8; 9], to_move: u8, target: &[u8]) -> bool {
    if cells == target {
        return true;
    }
    let opponent = if to_move == b'X' { b'O' } else { b'X' };
    if has_line(&cells, opponent) {
        return false;
    }
    (0..9)
        .filter(|&at| cells[at] == b' ' && target[at] == to_move)
        .any(|at| {
            let mut next = cells;
            next[at] = to_move;
            leads_to(next, opponent, target)
        })
}

fn has_line(cells: &[u8], mark: u8) -> bool {
    LINES
        .iter()
        .any(|line| line.iter().all(|&at| cells[at] == mark))
}
