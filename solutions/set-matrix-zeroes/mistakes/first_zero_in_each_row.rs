//! Wrong: stops reading a row at its first zero.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let mut zero_rows = vec![false; matrix.len()];
        let mut zero_cols = vec![false; matrix[0].len()];
        for (row, line) in matrix.iter().enumerate() {
            for (col, &cell) in line.iter().enumerate() {
                if cell == 0 {
                    zero_rows[row] = true;
                    zero_cols[col] = true;
                    // Mistake: later zeros in this row have columns too.
                    break;
                }
            }
        }
        for (row, line) in matrix.iter_mut().enumerate() {
            for (col, cell) in line.iter_mut().enumerate() {
                if zero_rows[row] || zero_cols[col] {
                    *cell = 0;
                }
            }
        }
    }
}
