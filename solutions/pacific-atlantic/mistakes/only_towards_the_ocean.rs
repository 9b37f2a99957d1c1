//! Wrong: finds the cells of each ocean in one sweep from its corner.

impl Solution {
    pub fn pacific_atlantic(heights: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (heights.len(), heights[0].len());
        let cells = (0..rows * cols).map(|at| (at / cols, at % cols));
        let mut pacific = vec![vec![false; cols]; rows];
        let mut atlantic = pacific.clone();
        // Mistake: each sweep asks only two of the four neighbours.
        for (row, col) in cells.clone() {
            let via = |r: usize, c: usize| pacific[r][c] && heights[r][c] <= heights[row][col];
            pacific[row][col] = row == 0 || col == 0 || via(row - 1, col) || via(row, col - 1);
        }
        for (row, col) in cells.clone().rev() {
            let via = |r: usize, c: usize| atlantic[r][c] && heights[r][c] <= heights[row][col];
            atlantic[row][col] =
                row == rows - 1 || col == cols - 1 || via(row + 1, col) || via(row, col + 1);
        }
        cells
            .filter(|&(row, col)| pacific[row][col] && atlantic[row][col])
            .map(|(row, col)| vec![row as i32, col as i32])
            .collect()
    }
}
