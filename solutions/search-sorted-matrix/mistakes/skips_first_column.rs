//! Wrong: ends the walk on reaching column 0, without looking at it.

use std::cmp::Ordering;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let (mut row, mut col) = (0, matrix[0].len() - 1);
        // Mistake: column 0 is never compared.
        while row < matrix.len() && col > 0 {
            match matrix[row][col].cmp(&target) {
                Ordering::Equal => return true,
                Ordering::Less => row += 1,
                Ordering::Greater => col -= 1,
            }
        }
        false
    }
}
