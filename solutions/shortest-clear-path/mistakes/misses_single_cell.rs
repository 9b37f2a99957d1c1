//! Wrong: does not notice that the start is the goal.

use std::collections::VecDeque;

const AROUND: [(isize, isize); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];
const CLEAR: i32 = 0;
const BLOCKED: i32 = 1;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        if grid[0][0] == BLOCKED {
            return -1;
        }
        grid[0][0] = BLOCKED;
        let mut queue = VecDeque::from([(0, 0, 1)]);
        while let Some((row, col, length)) = queue.pop_front() {
            for (r, c) in neighbours(n, row, col) {
                if grid[r][c] == CLEAR {
                    // Mistake: only neighbours are compared with the goal.
                    if (r, c) == (n - 1, n - 1) {
                        return length + 1;
                    }
                    grid[r][c] = BLOCKED;
                    queue.push_back((r, c, length + 1));
                }
            }
        }
        -1
    }
}

/// The cells that touch `(row, col)` along a side or at a corner, without leaving the grid.
fn neighbours(n: usize, row: usize, col: usize) -> impl Iterator<Item = (usize, usize)> {
    AROUND.into_iter().filter_map(move |(down, across)| {
        let r = row.checked_add_signed(down)?;
        let c = col.checked_add_signed(across)?;
        (r < n && c < n).then_some((r, c))
    })
}
