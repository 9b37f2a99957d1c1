//! Wrong: clears the first row and column while they still serve as notes.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    #[allow(clippy::needless_range_loop)] // The loops read one row while they write another.
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (rows, cols) = (matrix.len(), matrix[0].len());
        for row in 0..rows {
            for col in 0..cols {
                if matrix[row][col] == 0 {
                    matrix[row][0] = 0;
                    matrix[0][col] = 0;
                }
            }
        }
        // Mistake: starting at 0 overwrites notes that later cells still need.
        for row in 0..rows {
            for col in 0..cols {
                if matrix[row][0] == 0 || matrix[0][col] == 0 {
                    matrix[row][col] = 0;
                }
            }
        }
    }
}
