//! Wrong: looks above and to the left, but not between them.

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut side = vec![vec![0; matrix[0].len() + 1]; matrix.len() + 1];
        let mut longest = 0;
        for (row, line) in matrix.iter().enumerate() {
            for (col, &cell) in line.iter().enumerate() {
                if cell == '1' {
                    let (above, left) = (side[row][col + 1], side[row + 1][col]);
                    // Mistake: neither of these covers the square's top left cell.
                    side[row + 1][col + 1] = 1 + above.min(left);
                    longest = longest.max(side[row + 1][col + 1]);
                }
            }
        }
        longest * longest
    }
}
