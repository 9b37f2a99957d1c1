//! Wrong: leaves the top row and the left column out of the maximum.

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut side = vec![vec![0; matrix[0].len() + 1]; matrix.len() + 1];
        let mut longest = 0;
        for (row, line) in matrix.iter().enumerate() {
            for (col, &cell) in line.iter().enumerate() {
                if cell == '1' {
                    let (above, left) = (side[row][col + 1], side[row + 1][col]);
                    let diagonal = side[row][col];
                    side[row + 1][col + 1] = 1 + above.min(left).min(diagonal);
                    // Mistake: a cell on these edges is a square of side 1.
                    if row > 0 && col > 0 {
                        longest = longest.max(side[row + 1][col + 1]);
                    }
                }
            }
        }
        longest * longest
    }
}
