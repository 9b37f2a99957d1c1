//! Wrong: starts from a bound that real distances can pass.

use std::collections::VecDeque;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (mat.len(), mat[0].len());
        // Mistake: a distance can be as much as rows + cols - 2.
        let mut distance = vec![vec![rows.max(cols) as i32; cols]; rows];
        let mut queue = VecDeque::new();
        for (row, line) in mat.iter().enumerate() {
            for col in (0..cols).filter(|&col| line[col] == 0) {
                distance[row][col] = 0;
                queue.push_back((row, col));
            }
        }
        while let Some((row, col)) = queue.pop_front() {
            for (r, c) in beside(row, col, rows, cols) {
                if distance[r][c] > distance[row][col] + 1 {
                    distance[r][c] = distance[row][col] + 1;
                    queue.push_back((r, c));
                }
            }
        }
        distance
    }
}

fn beside(
    row: usize,
    col: usize,
    rows: usize,
    cols: usize,
) -> impl Iterator<Item = (usize, usize)> {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(up, col), (row + 1, col), (row, left), (row, col + 1)]
        .into_iter()
        .filter(move |&(r, c)| r < rows && c < cols)
}
