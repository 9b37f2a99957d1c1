//! Wrong: marks the cells to clear with -1, which is also a value.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        // Mistake: the input can hold this value too.
        const MARK: i32 = -1;
        for row in 0..matrix.len() {
            for col in 0..matrix[0].len() {
                if matrix[row][col] == 0 {
                    for cell in matrix[row].iter_mut().filter(|cell| **cell != 0) {
                        *cell = MARK;
                    }
                    for line in matrix.iter_mut().filter(|line| line[col] != 0) {
                        line[col] = MARK;
                    }
                }
            }
        }
        for cell in matrix.iter_mut().flatten().filter(|cell| **cell == MARK) {
            *cell = 0;
        }
    }
}
