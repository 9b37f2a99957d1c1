//! Wrong: lets each higher neighbour overwrite the result of the one before.

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let mut known = vec![vec![None; matrix[0].len()]; matrix.len()];
        let mut longest = 0;
        for row in 0..matrix.len() {
            for col in 0..matrix[0].len() {
                longest = longest.max(climb(&matrix, &mut known, row, col));
            }
        }
        longest
    }
}

fn climb(matrix: &[Vec<i32>], known: &mut [Vec<Option<i32>>], row: usize, col: usize) -> i32 {
    if let Some(length) = known[row][col] {
        return length;
    }
    let mut length = 1;
    for (down, across) in STEPS {
        let (r, c) = (
            row.wrapping_add_signed(down),
            col.wrapping_add_signed(across),
        );
        if r < matrix.len() && c < matrix[0].len() && matrix[r][c] > matrix[row][col] {
            // Mistake: an earlier direction may have been longer.
            length = 1 + climb(matrix, known, r, c);
        }
    }
    known[row][col] = Some(length);
    length
}
