//! Too slow: counts the paths one by one.

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        paths_from(&obstacle_grid, 0, 0)
    }
}

fn paths_from(grid: &[Vec<i32>], row: usize, col: usize) -> i32 {
    if row == grid.len() || col == grid[0].len() || grid[row][col] == 1 {
        return 0;
    }
    if (row, col) == (grid.len() - 1, grid[0].len() - 1) {
        return 1;
    }
    // Mistake: both branches go on to solve the same cells again.
    paths_from(grid, row + 1, col) + paths_from(grid, row, col + 1)
}
