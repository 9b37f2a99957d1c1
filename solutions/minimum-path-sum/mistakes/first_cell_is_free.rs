//! Wrong: leaves the first cell out of the sum.

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut best = grid.clone();
        // Mistake: the path pays for the cell that it starts on.
        best[0][0] = 0;
        for row in 0..rows {
            for col in 0..cols {
                best[row][col] += match (row, col) {
                    (0, 0) => 0,
                    (0, _) => best[0][col - 1],
                    (_, 0) => best[row - 1][0],
                    _ => best[row - 1][col].min(best[row][col - 1]),
                };
            }
        }
        best[rows - 1][cols - 1]
    }
}
