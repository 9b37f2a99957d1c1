//! Wrong: steps to eight neighbours instead of four.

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
        while let Some((row, col)) = queue.pop_front() {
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
    // Mistake: the corners of the 3×3 window are included.
    (row.saturating_sub(1)..rows.min(row + 2))
        .flat_map(move |r| (col.saturating_sub(1)..cols.min(col + 2)).map(move |c| (r, c)))
}
