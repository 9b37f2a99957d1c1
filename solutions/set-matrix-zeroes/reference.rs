//! The matrix keeps its own notes.
//!
//! A zero in the top row means "clear this column". Writing one there loses nothing, since that
//! cell is to be cleared anyway. The only fact that it hides is whether the top row had a zero of
//! its own, so that is noted first, and the top row is cleared last.
//!
//! Time is O(rows × cols), and the extra space is O(1).

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (top, rest) = matrix.split_first_mut().expect("a matrix has a row");
        let clear_top = top.contains(&0);

        for line in rest.iter_mut().filter(|line| line.contains(&0)) {
            for (note, cell) in top.iter_mut().zip(line) {
                if *cell == 0 {
                    *note = 0;
                }
                *cell = 0;
            }
        }
        for line in rest {
            for (note, cell) in top.iter().zip(line) {
                if *note == 0 {
                    *cell = 0;
                }
            }
        }
        if clear_top {
            top.fill(0);
        }
    }
}
