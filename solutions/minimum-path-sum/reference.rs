//! Dynamic programming, one row at a time.
//!
//! A cell is entered from above or from the left, so its cheapest path is its own value plus the
//! cheaper of those two. One row of totals is enough: each holds the cell above until it is
//! overwritten.
//!
//! Time is O(rows × cols), and the extra space is O(cols).

/// The cost of coming from outside the grid. It loses every comparison, and is never added to.
const NO_WAY: i32 = i32::MAX;

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let mut cheapest = vec![NO_WAY; grid[0].len()];
        // The one way in is from above the first cell.
        cheapest[0] = 0;
        for line in &grid {
            let mut from_left = NO_WAY;
            for (total, value) in cheapest.iter_mut().zip(line) {
                let from_above = *total;
                *total = value + from_above.min(from_left);
                from_left = *total;
            }
        }
        cheapest[cheapest.len() - 1]
    }
}
