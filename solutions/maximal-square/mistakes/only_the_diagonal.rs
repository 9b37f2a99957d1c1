//! Wrong: extends the square on the diagonal without checking its new row and column.

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let mut side = vec![vec![0; matrix[0].len() + 1]; matrix.len() + 1];
        let mut longest = 0;
        for (row, line) in matrix.iter().enumerate() {
            for (col, &cell) in line.iter().enumerate() {
                if cell == '1' {
                    // Mistake: the cells above and to the left are never looked at.
                    let diagonal = side[row][col];
                    side[row + 1][col + 1] = 1 + diagonal;
                    longest = longest.max(side[row + 1][col + 1]);
                }
            }
        }
        longest * longest
    }
}
