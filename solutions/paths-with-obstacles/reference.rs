//! Dynamic programming, one row at a time.
//!
//! The paths to a free cell are those to the cell above plus those to the cell on its left, and an
//! obstacle has none. One row of counts is enough: each holds the cell above until it is
//! overwritten.
//!
//! Time is O(rows × cols), and the extra space is O(cols).

const OBSTACLE: i32 = 1;

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let mut paths = vec![0; obstacle_grid[0].len()];
        // One path comes in from above the first cell, so a blocked start is no special case.
        paths[0] = 1;
        for line in &obstacle_grid {
            let mut from_left = 0;
            for (count, &cell) in paths.iter_mut().zip(line) {
                let from_above = *count;
                *count = if cell == OBSTACLE {
                    0
                } else {
                    from_above + from_left
                };
                from_left = *count;
            }
        }
        paths[paths.len() - 1]
    }
}
