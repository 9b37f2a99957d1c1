//! Wrong: takes the zeros that it wrote for zeros of the input.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        for row in 0..matrix.len() {
            for col in 0..matrix[0].len() {
                // Mistake: this zero may have been written a moment ago.
                if matrix[row][col] == 0 {
                    matrix[row].fill(0);
                    for line in matrix.iter_mut() {
                        line[col] = 0;
                    }
                }
            }
        }
    }
}
