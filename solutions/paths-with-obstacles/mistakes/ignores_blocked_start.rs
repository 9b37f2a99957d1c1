//! Wrong: counts one path to the first cell even if it is an obstacle.

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (obstacle_grid.len(), obstacle_grid[0].len());
        let mut paths = vec![vec![0; cols]; rows];
        for row in 0..rows {
            for col in 0..cols {
                paths[row][col] = match (row, col) {
                    // Mistake: this comes before the test for an obstacle.
                    (0, 0) => 1,
                    _ if obstacle_grid[row][col] == 1 => 0,
                    (0, _) => paths[0][col - 1],
                    (_, 0) => paths[row - 1][0],
                    _ => paths[row - 1][col] + paths[row][col - 1],
                };
            }
        }
        paths[rows - 1][cols - 1]
    }
}
