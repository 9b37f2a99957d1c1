//! A quarter turn is two reflections.
//!
//! Transposing takes (row, col) to (col, row), and reversing each row takes that on to
//! (col, n - 1 - row), which is where a clockwise turn puts it. Both steps are only swaps.
//!
//! Time is O(n²), and the extra space is O(1).

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    #[allow(clippy::needless_range_loop)] // Each index serves as a row and as a column.
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        // Only the cells below the diagonal start a swap, so that each pair is swapped once.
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
