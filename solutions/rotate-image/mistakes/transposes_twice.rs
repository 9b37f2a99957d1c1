//! Wrong: swaps every pair across the diagonal twice, so only the mirroring is left.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    #[allow(clippy::needless_range_loop)] // Each index serves as a row and as a column.
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        for row in 0..matrix.len() {
            // Mistake: this meets each pair from both sides of the diagonal.
            for col in 0..matrix.len() {
                (matrix[row][col], matrix[col][row]) = (matrix[col][row], matrix[row][col]);
            }
        }
        for line in matrix.iter_mut() {
            line.reverse();
        }
    }
}
