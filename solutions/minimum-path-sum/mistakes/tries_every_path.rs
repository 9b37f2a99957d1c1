//! Too slow: recurses along every path, and keeps no results.

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        cheapest(&grid, 0, 0)
    }
}

fn cheapest(grid: &[Vec<i32>], row: usize, col: usize) -> i32 {
    if row == grid.len() || col == grid[0].len() {
        return i32::MAX;
    }
    if (row, col) == (grid.len() - 1, grid[0].len() - 1) {
        return grid[row][col];
    }
    // Mistake: both branches go on to solve the same cells again.
    grid[row][col] + cheapest(grid, row + 1, col).min(cheapest(grid, row, col + 1))
}
