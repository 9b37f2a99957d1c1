//! Too slow: works out a cell's longest path again for every route that reaches it.

const STEPS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let mut longest = 0;
        for row in 0..matrix.len() {
            for col in 0..matrix[0].len() {
                longest = longest.max(climb(&matrix, row, col));
            }
        }
        longest
    }
}

fn climb(matrix: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let mut length = 1;
    for (down, across) in STEPS {
        let (r, c) = (
            row.wrapping_add_signed(down),
            col.wrapping_add_signed(across),
        );
        if r < matrix.len() && c < matrix[0].len() && matrix[r][c] > matrix[row][col] {
            length = length.max(1 + climb(matrix, r, c));
        }
    }
    // Mistake: the result is not kept for the next visit.
    length
}
