//! Wrong: reflects the image in its diagonal.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    #[allow(clippy::needless_range_loop)] // Each index serves as a row and as a column.
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        for row in 0..matrix.len() {
            for col in 0..row {
                (matrix[row][col], matrix[col][row]) = (matrix[col][row], matrix[row][col]);
            }
        }
        // Mistake: the rows still have to be reversed.
    }
}
