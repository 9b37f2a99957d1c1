//! Wrong: steps only along rows and columns.

use std::collections::VecDeque;

// Mistake: the four diagonal steps are missing.
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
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
            if (row, col) == (n - 1, n - 1) {
                return length;
            }
            for (r, c) in neighbours(n, row, col) {
                if grid[r][c] == CLEAR {
                    grid[r][c] = BLOCKED;
                    queue.push_back((r, c, length + 1));
                }
            }
        }
        -1
    }
}

/// The cells that share a side with `(row, col)`, without leaving the grid.
fn neighbours(n: usize, row: usize, col: usize) -> impl Iterator<Item = (usize, usize)> {
    SIDES.into_iter().filter_map(move |(down, across)| {
        let r = row.checked_add_signed(down)?;
        let c = col.checked_add_signed(across)?;
        (r < n && c < n).then_some((r, c))
    })
}
