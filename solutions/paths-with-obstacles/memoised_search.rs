//! Depth-first search, which remembers how many paths lead from each cell to the end.
//!
//! It visits only the cells that can be reached from the start.
//!
//! Time and space are O(rows × cols).

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let mut known = vec![vec![None; obstacle_grid[0].len()]; obstacle_grid.len()];
        paths_from(&obstacle_grid, &mut known, 0, 0)
    }
}

fn paths_from(grid: &[Vec<i32>], known: &mut [Vec<Option<i32>>], row: usize, col: usize) -> i32 {
    if row == grid.len() || col == grid[0].len() || grid[row][col] == 1 {
        return 0;
    }
    if (row, col) == (grid.len() - 1, grid[0].len() - 1) {
        return 1;
    }
    if let Some(paths) = known[row][col] {
        return paths;
    }
    let paths = paths_from(grid, known, row + 1, col) + paths_from(grid, known, row, col + 1);
    known[row][col] = Some(paths);
    paths
}
