//! Wrong: searches only the last row that starts at or below the target.

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        // Mistake: earlier rows can hold the target too.
        let line = matrix.iter().rfind(|line| line[0] <= target);
        line.is_some_and(|line| line.binary_search(&target).is_ok())
    }
}
