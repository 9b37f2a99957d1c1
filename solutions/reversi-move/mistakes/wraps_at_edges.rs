//! Wrong: reads index -1 as the far side of the board, as Python does.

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
    // Mistake: only the upper bounds are checked.
    while r < SIDE && c < SIDE {
        match board[r.rem_euclid(SIDE) as usize][c.rem_euclid(SIDE) as usize] {
            '.' => return false,
            disc if disc == color => return passed > 0,
            _ => passed += 1,
        }
        (r, c) = (r + dr, c + dc);
    }
    false
}
