//! Walk away from the move in each of the eight directions.
//!
//! A walk passes over the opponent's discs, and whatever comes next decides it: the mover's own
//! disc closes the line, while an empty cell or the edge leaves it open.
//!
//! On a board of side n, time is O(n) and the extra space is O(1).

const SIDE: i32 = 8;
const STEPS: [(i32, i32); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

impl Solution {
    pub fn check_move(board: Vec<Vec<char>>, r_move: i32, c_move: i32, color: char) -> bool {
        STEPS
            .iter()
            .any(|&step| traps(&board, (r_move, c_move), step, color))
    }
}

/// Whether a disc at `(row, col)` traps anything in one direction.
fn traps(board: &[Vec<char>], (row, col): (i32, i32), (dr, dc): (i32, i32), color: char) -> bool {
    let (mut r, mut c) = (row + dr, col + dc);
    let mut passed = 0;
    while (0..SIDE).contains(&r) && (0..SIDE).contains(&c) {
        match board[r as usize][c as usize] {
            '.' => return false,
            disc if disc == color => return passed > 0,
            _ => passed += 1,
        }
        (r, c) = (r + dr, c + dc);
    }
    false
}
