//! Wrong: searches only the first row that ends at or above the target.

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        // Mistake: later rows can hold the target too.
        let line = matrix.iter().find(|line| line[line.len() - 1] >= target);
        line.is_some_and(|line| line.binary_search(&target).is_ok())
    }
}
