//! Wrong: turns the image the other way.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    #[allow(clippy::needless_range_loop)] // Each index serves as a row and as a column.
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        // Mistake: mirroring comes after transposing, not before.
        for line in matrix.iter_mut() {
            line.reverse();
        }
        for row in 0..matrix.len() {
            for col in 0..row {
                (matrix[row][col], matrix[col][row]) = (matrix[col][row], matrix[row][col]);
            }
        }
    }
}
