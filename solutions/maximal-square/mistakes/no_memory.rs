//! Too slow: recurses into three neighbours, and keeps no results.

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut longest = 0;
        for row in 0..matrix.len() {
            for col in 0..matrix[0].len() {
                longest = longest.max(side(&matrix, row, col));
            }
        }
        longest * longest
    }
}

fn side(matrix: &[Vec<char>], row: usize, col: usize) -> i32 {
    if row == matrix.len() || col == matrix[0].len() || matrix[row][col] == '0' {
        return 0;
    }
    // Mistake: all three calls go on to solve the same cells again.
    let (below, right) = (side(matrix, row + 1, col), side(matrix, row, col + 1));
    1 + below.min(right).min(side(matrix, row + 1, col + 1))
}
