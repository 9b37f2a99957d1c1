//! Wrong: goes on from the newest cell instead of the oldest.

use std::collections::VecDeque;

const UNKNOWN: i32 = -1;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (mat.len(), mat[0].len());
        let mut distance = vec![vec![UNKNOWN; cols]; rows];
        let mut queue = VecDeque::new();
        for (row, line) in mat.iter().enumerate() {
            for col in (0..cols).filter(|&col| line[col] == 0) {
                distance[row][col] = 0;
                queue.push_back((row, col));
            }
        }
        // Mistake: cells join at the back, and leave from the back too.
        while let Some((row, col)) = queue.pop_back() {
            for (r, c) in beside(row, col, rows, cols) {
                if distance[r][c] == UNKNOWN {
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
