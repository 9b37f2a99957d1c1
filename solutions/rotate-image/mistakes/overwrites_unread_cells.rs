//! Wrong: moves each value onto a cell whose own value has not moved yet.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    #[allow(clippy::needless_range_loop)] // Each index serves as a row and as a column.
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        let n = matrix.len();
        for row in 0..n {
            for col in 0..n {
                // Mistake: the value that was here is lost.
                matrix[col][n - 1 - row] = matrix[row][col];
            }
        }
    }
}
