//! Ask the definition directly: does any other cell that this one can see hold the same digit?
//!
//! The work is quadratic in the number of cells, which for 81 of them is 6,561 comparisons at most.
//! In return there is nothing to count and no box to number.

const EMPTY: i32 = 0;

impl Solution {
    pub fn find_conflicts(cells: Vec<i32>) -> Vec<i32> {
        (0..81)
            .filter(|&cell| cells[cell] != EMPTY)
            .filter(|&cell| (0..81).any(|other| cells[other] == cells[cell] && sees(cell, other)))
            .map(|cell| cell as i32)
            .collect()
    }
}

/// Whether `a` and `b` are different cells of one row, column or box.
fn sees(a: usize, b: usize) -> bool {
    let (row_a, col_a) = (a / 9, a % 9);
    let (row_b, col_b) = (b / 9, b % 9);
    let same_box = row_a / 3 == row_b / 3 && col_a / 3 == col_b / 3;
    a != b && (row_a == row_b || col_a == col_b || same_box)
}
