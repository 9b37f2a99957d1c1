//! Wrong: searches the matrix as if its rows, end to end, were one sorted list.

use std::cmp::Ordering;

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let cols = matrix[0].len() as i32;
        // Mistake: reading order is not sorted order.
        let (mut low, mut high) = (0, matrix.len() as i32 * cols - 1);
        while low <= high {
            let middle = (low + high) / 2;
            match matrix[(middle / cols) as usize][(middle % cols) as usize].cmp(&target) {
                Ordering::Equal => return true,
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle - 1,
            }
        }
        false
    }
}
