//! Wrong: always steps to the cheaper of the next two cells.

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (last_row, last_col) = (grid.len() - 1, grid[0].len() - 1);
        let (mut row, mut col, mut total) = (0, 0, grid[0][0]);
        while (row, col) != (last_row, last_col) {
            // Mistake: this looks only one step ahead.
            if col == last_col || (row < last_row && grid[row + 1][col] < grid[row][col + 1]) {
                row += 1;
            } else {
                col += 1;
            }
            total += grid[row][col];
        }
        total
    }
}
