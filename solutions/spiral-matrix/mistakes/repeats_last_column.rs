//! Wrong: reads a last single column in both directions.

impl Solution {
    pub fn spiral_order(matrix: Vec<Vec<i32>>) -> Vec<i32> {
        let at = |row: i32, col: i32| matrix[row as usize][col as usize];
        let (mut top, mut bottom) = (0, matrix.len() as i32 - 1);
        let (mut left, mut right) = (0, matrix[0].len() as i32 - 1);
        let mut order = Vec::new();
        while top <= bottom && left <= right {
            order.extend((left..=right).map(|col| at(top, col)));
            top += 1;
            order.extend((top..=bottom).map(|row| at(row, right)));
            right -= 1;
            if top <= bottom {
                order.extend((left..=right).rev().map(|col| at(bottom, col)));
                bottom -= 1;
            }
            // Mistake: the right side may have been the last column.
            order.extend((top..=bottom).rev().map(|row| at(row, left)));
            left += 1;
        }
        order
    }
}
