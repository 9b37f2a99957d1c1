//! Breadth-first search over the squares on which a move can end.
//!
//! The board is unwound into a list first, so the search knows nothing of rows and columns. Squares
//! leave the queue in order of distance, so the first route to reach one is a shortest route.
//!
//! Time and space are O(n²).

use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let ends = unwind(board);
        let last = ends.len() - 1;

        let mut seen = vec![false; ends.len()];
        seen[0] = true;
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((square, rolls)) = queue.pop_front() {
            if square == last {
                return rolls;
            }
            for &end in ends[square + 1..].iter().take(6) {
                if !seen[end] {
                    seen[end] = true;
                    queue.push_back((end, rolls + 1));
                }
            }
        }
        -1
    }
}

/// For each square in the order of play, where a move that lands on it ends. Both count from 0.
fn unwind(board: Vec<Vec<i32>>) -> Vec<usize> {
    let mut ends = Vec::new();
    for (from_bottom, mut row) in board.into_iter().rev().enumerate() {
        if from_bottom % 2 == 1 {
            row.reverse();
        }
        for cell in row {
            let square = ends.len();
            ends.push(if cell == -1 {
                square
            } else {
                cell as usize - 1
            });
        }
    }
    ends
}
