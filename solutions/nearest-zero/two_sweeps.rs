//! Dynamic programming, in two sweeps.
//!
//! Nothing blocks a path, so its steps can come in any order. Let a shortest path from a zero take
//! its steps down and right first, and its steps up and left last. A sweep in reading order follows
//! the first part, and a sweep backwards follows the second.
//!
//! Time is O(rows × cols), and the extra space is O(1).

impl Solution {
    pub fn update_matrix(mut mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, cols) = (mat.len(), mat[0].len());
        // More than any distance, yet safe to add to.
        let far = (rows + cols) as i32;
        for row in 0..rows {
            for col in 0..cols {
                if mat[row][col] != 0 {
                    let above = if row > 0 { mat[row - 1][col] } else { far };
                    let left = if col > 0 { mat[row][col - 1] } else { far };
                    mat[row][col] = above.min(left) + 1;
                }
            }
        }
        for row in (0..rows).rev() {
            for col in (0..cols).rev() {
                let below = if row + 1 < rows {
                    mat[row + 1][col]
                } else {
                    far
                };
                let right = if col + 1 < cols {
                    mat[row][col + 1]
                } else {
                    far
                };
                mat[row][col] = mat[row][col].min(below.min(right) + 1);
            }
        }
        mat
    }
}
