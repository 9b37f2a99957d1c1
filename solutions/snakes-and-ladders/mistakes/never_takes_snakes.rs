//! Wrong: fills in the counts in one forward sweep.

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let last = board.len() * board.len();
        let mut rolls: Vec<Option<i32>> = vec![None; last + 1];
        rolls[1] = Some(0);
        // Mistake: a square that a snake improves has already been passed.
        for square in 1..last {
            let Some(so_far) = rolls[square] else {
                continue;
            };
            for landing in square + 1..=last.min(square + 6) {
                let end = jump(&board, landing).unwrap_or(landing);
                rolls[end] = Some(rolls[end].unwrap_or(i32::MAX).min(so_far + 1));
            }
        }
        rolls[last].unwrap_or(-1)
    }
}

/// The end of the snake or ladder that starts on `square`, if one does.
fn jump(board: &[Vec<i32>], square: usize) -> Option<usize> {
    let n = board.len();
    let (up, along) = ((square - 1) / n, (square - 1) % n);
    let row = n - 1 - up;
    let col = if up % 2 == 1 { n - 1 - along } else { along };
    usize::try_from(board[row][col]).ok()
}
