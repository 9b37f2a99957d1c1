//! Too slow: takes a stored total of 0 for one that has not been worked out.

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let mut known = vec![vec![0; grid[0].len()]; grid.len()];
        cheapest(&grid, &mut known, 0, 0)
    }
}

fn cheapest(grid: &[Vec<i32>], known: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
    if row == grid.len() || col == grid[0].len() {
        return i32::MAX;
    }
    if (row, col) == (grid.len() - 1, grid[0].len() - 1) {
        return grid[row][col];
    }
    // Mistake: 0 is also a real total.
    if known[row][col] == 0 {
        let down = cheapest(grid, known, row + 1, col);
        let right = cheapest(grid, known, row, col + 1);
        known[row][col] = grid[row][col] + down.min(right);
    }
    known[row][col]
}
