//! A*: always extend the path that could still turn out shortest.
//!
//! A path's estimate is its length plus the steps that would remain on an open grid. That is never
//! too high, so the first path to leave the heap at the goal is a shortest one.
//!
//! Time is O(n² log n) at worst, and space is O(n²).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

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

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let mut best = vec![vec![usize::MAX; n]; n];
        let mut heap = BinaryHeap::new();
        if grid[0][0] == CLEAR {
            best[0][0] = 1;
            heap.push((Reverse(n), 1, 0, 0));
        }
        while let Some((_, length, row, col)) = heap.pop() {
            if (row, col) == (n - 1, n - 1) {
                return length as i32;
            }
            // A shorter path to this cell has been found since this one was stored.
            if length > best[row][col] {
                continue;
            }
            for (r, c) in neighbours(n, row, col) {
                if grid[r][c] == CLEAR && length + 1 < best[r][c] {
                    best[r][c] = length + 1;
                    let steps_left = n - 1 - r.min(c);
                    heap.push((Reverse(length + 1 + steps_left), length + 1, r, c));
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
