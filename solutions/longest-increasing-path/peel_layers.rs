//! A topological sort, one layer at a time.
//!
//! Remove every cell that has no lower neighbour left, and repeat. Each round takes one cell off
//! the longest path, so the number of rounds is its length.
//!
//! Time and space are O(rows × cols).

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let mut lower = vec![vec![0; matrix[0].len()]; matrix.len()];
        let mut layer = Vec::new();
        for (row, line) in matrix.iter().enumerate() {
            for (col, &value) in line.iter().enumerate() {
                lower[row][col] = neighbours(&matrix, row, col)
                    .filter(|&(r, c)| matrix[r][c] < value)
                    .count();
                if lower[row][col] == 0 {
                    layer.push((row, col));
                }
            }
        }

        let mut rounds = 0;
        while !layer.is_empty() {
            rounds += 1;
            for (row, col) in std::mem::take(&mut layer) {
                for (r, c) in neighbours(&matrix, row, col) {
                    if matrix[r][c] > matrix[row][col] {
                        lower[r][c] -= 1;
                        if lower[r][c] == 0 {
                            layer.push((r, c));
                        }
                    }
                }
            }
        }
        rounds
    }
}

/// The cells that share a side with `(row, col)`.
fn neighbours(matrix: &[Vec<i32>], row: usize, col: usize) -> impl Iterator<Item = (usize, usize)> {
    let (rows, cols) = (matrix.len(), matrix[0].len());
    // A step back from 0 wraps round to a huge index, which the filter drops.
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [(up, col), (row + 1, col), (row, left), (row, col + 1)]
        .into_iter()
        .filter(move |&(r, c)| r < rows && c < cols)
}
