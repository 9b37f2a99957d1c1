//! A binary search in every row. It makes no use of the order of the columns.
//!
//! Time is O(rows × log cols), and the extra space is O(1).

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        matrix
            .iter()
            .any(|line| line.binary_search(&target).is_ok())
    }
}
