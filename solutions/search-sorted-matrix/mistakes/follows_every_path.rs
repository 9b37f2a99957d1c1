//! Too slow: searches right and down from the top left, by every route.

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        search(&matrix, target, 0, 0)
    }
}

fn search(matrix: &[Vec<i32>], target: i32, row: usize, col: usize) -> bool {
    if row == matrix.len() || col == matrix[0].len() || matrix[row][col] > target {
        return false;
    }
    // Mistake: the two branches cover almost the same cells.
    matrix[row][col] == target
        || search(matrix, target, row + 1, col)
        || search(matrix, target, row, col + 1)
}
