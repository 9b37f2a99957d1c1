//! Dynamic programming, from the lowest value to the highest.
//!
//! The longest path that ends at a cell is one longer than the best that ends at a lower neighbour.
//! Taking the cells in order of value means that those neighbours are always finished first, with
//! no recursion, which could go 40,000 calls deep.
//!
//! For n cells, time is O(n log n) and space is O(n).

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, cols) = (matrix.len(), matrix[0].len());
        let mut cells: Vec<(usize, usize)> = (0..rows)
            .flat_map(|row| (0..cols).map(move |col| (row, col)))
            .collect();
        cells.sort_unstable_by_key(|&(row, col)| matrix[row][col]);

        let mut ending_at = vec![vec![0; cols]; rows];
        let mut longest = 0;
        for (row, col) in cells {
            let before = neighbours(&matrix, row, col)
                .filter(|&(r, c)| matrix[r][c] < matrix[row][col])
                .map(|(r, c)| ending_at[r][c])
                .max();
            ending_at[row][col] = 1 + before.unwrap_or(0);
            longest = longest.max(ending_at[row][col]);
        }
        longest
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
