//! Too slow: marks a square only when it leaves the queue.

use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let last = board.len() * board.len();
        let mut seen = vec![false; last + 1];
        let mut queue = VecDeque::from([(1, 0)]);
        while let Some((square, rolls)) = queue.pop_front() {
            if square == last {
                return rolls;
            }
            // Mistake: by now the square may be in the queue many times over.
            seen[square] = true;
            for landing in square + 1..=last.min(square + 6) {
                let end = jump(&board, landing).unwrap_or(landing);
                if !seen[end] {
                    queue.push_back((end, rolls + 1));
                }
            }
        }
        -1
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
