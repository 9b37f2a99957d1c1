//! Wrong: gives every free cell of the top row and the left column one path.

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (obstacle_grid.len(), obstacle_grid[0].len());
        let mut paths = vec![vec![0; cols]; rows];
        for row in 0..rows {
            for col in 0..cols {
                paths[row][col] = match (row, col) {
                    _ if obstacle_grid[row][col] == 1 => 0,
                    // Mistake: an earlier obstacle on the same edge cuts this cell off.
                    (0, _) | (_, 0) => 1,
                    _ => paths[row - 1][col] + paths[row][col - 1],
                };
            }
        }
        paths[rows - 1][cols - 1]
    }
}
