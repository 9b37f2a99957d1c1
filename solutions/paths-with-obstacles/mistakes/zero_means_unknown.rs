//! Too slow: takes a stored count of 0 for one that has not been worked out.

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let mut known = vec![vec![0; obstacle_grid[0].len()]; obstacle_grid.len()];
        paths_from(&obstacle_grid, &mut known, 0, 0)
    }
}

fn paths_from(grid: &[Vec<i32>], known: &mut [Vec<i32>], row: usize, col: usize) -> i32 {
    if row == grid.len() || col == grid[0].len() || grid[row][col] == 1 {
        return 0;
    }
    if (row, col) == (grid.len() - 1, grid[0].len() - 1) {
        return 1;
    }
    // Mistake: 0 is also a real count.
    if known[row][col] != 0 {
        return known[row][col];
    }
    let paths = paths_from(grid, known, row + 1, col) + paths_from(grid, known, row, col + 1);
    known[row][col] = paths;
    paths
}
