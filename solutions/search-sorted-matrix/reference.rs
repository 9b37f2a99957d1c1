//! A staircase walk from the top right corner.
//!
//! That corner is the largest value of its row and the smallest of its column. So one comparison
//! rules out a whole row or a whole column, and leaves a smaller matrix with a corner of its own.
//!
//! Time is O(rows + cols), and the extra space is O(1).

use std::cmp::Ordering;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        // The target can only be in the rows from `top` down, and in the first `width` columns.
        let (mut top, mut width) = (0, matrix[0].len());
        while top < matrix.len() && width > 0 {
            match matrix[top][width - 1].cmp(&target) {
                Ordering::Equal => return true,
                Ordering::Less => top += 1,
                Ordering::Greater => width -= 1,
            }
        }
        false
    }
}
