//! Four borders that close in.
//!
//! `rows` and `cols` are the part of the matrix that is still unread. Reading a side takes one row
//! or column off an end of its range, and the walk is over as soon as there is none to take. So a
//! last single row or column is never read twice.
//!
//! Time is O(rows × cols), and the extra space is O(1).

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (mut rows, mut cols) = (0..matrix.len(), 0..matrix[0].len());
        let mut order = Vec::with_capacity(rows.len() * cols.len());
        while let Some(top) = rows.next() {
            order.extend(cols.clone().map(|col| matrix[top][col]));

            let Some(right) = cols.next_back() else { break };
            order.extend(rows.clone().map(|row| matrix[row][right]));

            let Some(bottom) = rows.next_back() else {
                break;
            };
            order.extend(cols.clone().rev().map(|col| matrix[bottom][col]));

            let Some(left) = cols.next() else { break };
            order.extend(rows.clone().rev().map(|row| matrix[row][left]));
        }
        order
    }
}
