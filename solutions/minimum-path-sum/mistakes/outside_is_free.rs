//! Wrong: lets a path come in from outside the grid at no cost.

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let mut best = grid.clone();
        for row in 0..rows {
            for col in 0..cols {
                best[row][col] += match (row, col) {
                    // Mistake: the missing neighbour is taken as 0, which is always the cheaper.
                    (0, _) | (_, 0) => 0,
                    _ => best[row - 1][col].min(best[row][col - 1]),
                };
            }
        }
        best[rows - 1][cols - 1]
    }
}
