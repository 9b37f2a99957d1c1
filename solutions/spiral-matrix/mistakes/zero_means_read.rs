//! Wrong: marks cells as read with 0, which is also a value.

impl Solution {
    pub fn spiral_order(mut matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let (rows, cols) = (matrix.len() as i32, matrix[0].len() as i32);
        let mut order = Vec::new();
        let (mut row, mut col) = (0, 0);
        let (mut down, mut across) = (0, 1);
        for _ in 0..rows * cols {
            order.push(matrix[row as usize][col as usize]);
            // Mistake: an unread cell can hold 0 too.
            matrix[row as usize][col as usize] = 0;

            let (r, c) = (row + down, col + across);
            let inside = (0..rows).contains(&r) && (0..cols).contains(&c);
            if !inside || matrix[r as usize][c as usize] == 0 {
                (down, across) = (across, -down);
            }
            (row, col) = (row + down, col + across);
        }
        order
    }
}
