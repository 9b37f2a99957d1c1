//! Wrong: gives the right distances, but searches afresh from every cell.

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        // Mistake: no search learns anything from the ones before it.
        let line = |row| {
            (0..mat[0].len())
                .map(|col| search(&mat, (row, col)))
                .collect()
        };
        (0..mat.len()).map(line).collect()
    }
}

fn search(mat: &[Vec<i32>], start: (usize, usize)) -> i32 {
    let mut seen = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some(((row, col), steps)) = queue.pop_front() {
        if mat[row][col] == 0 {
            return steps;
        }
        for next in beside(row, col, mat.len(), mat[0].len()) {
            if seen.insert(next) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    unreachable!("the matrix has a zero")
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
