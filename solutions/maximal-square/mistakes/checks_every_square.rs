//! Too slow: tests each size at each corner, cell by cell.

impl Solution {
    pub fn maximal_square(matrix: Vec<Vec<char>>) -> i32 {
        let (rows, cols) = (matrix.len(), matrix[0].len());
        let mut longest = 0;
        for row in 0..rows {
            for col in 0..cols {
                for side in 1..=(rows - row).min(cols - col) {
                    // Mistake: nothing that earlier squares showed is used again.
                    let lines = &matrix[row..row + side];
                    if lines
                        .iter()
                        .any(|line| line[col..col + side].contains(&'0'))
                    {
                        break;
                    }
                    longest = longest.max(side);
                }
            }
        }
        (longest * longest) as i32
    }
}
