//! Walk straight ahead, and turn right at the edge or at a cell that has been read.
//!
//! Time and space are O(rows × cols).

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (rows, cols) = (matrix.len() as i32, matrix[0].len() as i32);
        let mut seen = vec![vec![false; cols as usize]; rows as usize];
        let mut order = Vec::new();
        let (mut row, mut col) = (0, 0);
        let (mut down, mut across) = (0, 1);
        for _ in 0..rows * cols {
            order.push(matrix[row as usize][col as usize]);
            seen[row as usize][col as usize] = true;

            let (r, c) = (row + down, col + across);
            let inside = (0..rows).contains(&r) && (0..cols).contains(&c);
            if !inside || seen[r as usize][c as usize] {
                (down, across) = (across, -down);
            }
            (row, col) = (row + down, col + across);
        }
        order
    }
}
