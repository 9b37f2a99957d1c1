//! Wrong: adds only the previous cell along the top row and the left column.

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut best = grid.clone();
        for row in 0..rows {
            for col in 0..cols {
                best[row][col] += match (row, col) {
                    (0, 0) => 0,
                    // Mistake: these two read the grid, and not the totals.
                    (0, _) => grid[0][col - 1],
                    (_, 0) => grid[row - 1][0],
                    _ => best[row - 1][col].min(best[row][col - 1]),
                };
            }
        }
        best[rows - 1][cols - 1]
    }
}
