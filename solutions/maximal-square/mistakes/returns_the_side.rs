//! Wrong: returns the square's side and not its area.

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
                    longest = longest.max(side[row + 1][col + 1]);
                }
            }
        }
        // Mistake: this is a length.
        longest
    }
}
