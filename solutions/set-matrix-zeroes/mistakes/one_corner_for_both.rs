//! Wrong: lets the top left cell stand for both the first row and the first column.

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
        for row in 1..rows {
            for col in 1..cols {
                if matrix[row][0] == 0 || matrix[0][col] == 0 {
                    matrix[row][col] = 0;
                }
            }
        }
        // Mistake: the zero may have come from only one of the two.
        if matrix[0][0] == 0 {
            matrix[0].fill(0);
            for line in matrix.iter_mut() {
                line[0] = 0;
            }
        }
    }
}
