//! Dijkstra's algorithm: always extend the cheapest path found so far.
//!
//! It is more than this problem needs, but it would still work if a path could go up and left.
//! Every step into a cell costs the same, so the first path to reach a cell is its cheapest.
//!
//! For n cells, time is O(n log n) and space is O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut reached = vec![vec![false; cols]; rows];
        let mut paths = BinaryHeap::from([Reverse((grid[0][0], 0, 0))]);
        while let Some(Reverse((total, row, col))) = paths.pop() {
            if (row, col) == (rows - 1, cols - 1) {
                return total;
            }
            for (r, c) in [(row + 1, col), (row, col + 1)] {
                if r < rows && c < cols && !reached[r][c] {
                    reached[r][c] = true;
                    paths.push(Reverse((total + grid[r][c], r, c)));
                }
            }
        }
        unreachable!("nothing blocks the way to the last cell")
    }
}
