//! Cells trade places in groups of four, one from each quarter of the image.
//!
//! When n is odd, a quarter is one column wider than it is tall. Four of those tile everything but
//! the centre, which stays where it is.
//!
//! Time is O(n²), and the extra space is O(1).

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        let n = matrix.len();
        let last = n - 1;
        for row in 0..n / 2 {
            for col in 0..n.div_ceil(2) {
                let held = matrix[row][col];
                matrix[row][col] = matrix[last - col][row];
                matrix[last - col][row] = matrix[last - row][last - col];
                matrix[last - row][last - col] = matrix[col][last - row];
                matrix[col][last - row] = held;
            }
        }
    }
}
