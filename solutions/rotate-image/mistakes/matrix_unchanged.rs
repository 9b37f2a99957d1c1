//! Wrong: builds the turned image, and never writes it back.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    #[allow(clippy::needless_range_loop)] // Each index serves as a row and as a column.
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        // Mistake: from here on, `matrix` is a copy that the caller never sees.
        let mut matrix = matrix.clone();
        for row in 0..matrix.len() {
            for col in 0..row {
                (matrix[row][col], matrix[col][row]) = (matrix[col][row], matrix[row][col]);
            }
        }
        for line in matrix.iter_mut() {
            line.reverse();
        }
    }
}
