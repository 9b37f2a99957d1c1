//! Wrong: leaves the middle row and column of an odd image where they are.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        let n = matrix.len();
        let last = n - 1;
        for row in 0..n / 2 {
            // Mistake: this half must be rounded up.
            for col in 0..n / 2 {
                let held = matrix[row][col];
                matrix[row][col] = matrix[last - col][row];
                matrix[last - col][row] = matrix[last - row][last - col];
                matrix[last - row][last - col] = matrix[col][last - row];
                matrix[col][last - row] = held;
            }
        }
    }
}
