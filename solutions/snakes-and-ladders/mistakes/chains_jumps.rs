//! Wrong: follows one snake or ladder after another in the same move.

use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let last = board.len() * board.len();
        let mut seen = vec![false; last + 1];
        seen[1] = true;
        let mut queue = VecDeque::from([(1, 0)]);
        while let Some((square, rolls)) = queue.pop_front() {
            if square == last {
                return rolls;
            }
            for landing in square + 1..=last.min(square + 6) {
                let mut end = landing;
                let mut taken = Vec::new();
                // Mistake: a move ends after its first jump.
                while let Some(next) = jump(&board, end).filter(|_| !taken.contains(&end)) {
                    taken.push(end);
                    end = next;
                }
                if !seen[end] {
                    seen[end] = true;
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
