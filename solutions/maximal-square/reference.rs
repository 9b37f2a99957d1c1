//! Dynamic programming on the bottom right corner.
//!
//! A square that ends at a cell is that cell and three overlapping squares, one size smaller, which
//! end above it, to its left and diagonally between. So the smallest of those three sets its size.
//!
//! Time and space are O(rows × cols).

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        // `side[row + 1][col + 1]` belongs to the cell (row, col). The extra row and column of
        // zeros give the edges their neighbours.
        let mut side = vec![vec![0; matrix[0].len() + 1]; matrix.len() + 1];
        let mut longest = 0;
        for (row, line) in matrix.iter().enumerate() {
            for (col, &cell) in line.iter().enumerate() {
                if cell == '1' {
                    let (above, left) = (side[row][col + 1], side[row + 1][col]);
                    let diagonal = side[row][col];
                    side[row + 1][col + 1] = 1 + above.min(left).min(diagonal);
                    longest = longest.max(side[row + 1][col + 1]);
                }
            }
        }
        longest * longest
    }
}
