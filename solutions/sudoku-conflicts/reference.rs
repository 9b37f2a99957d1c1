//! Walk the 27 units: nine rows, nine columns and nine boxes.
//!
//! All of them obey the same rule, so one check serves: count the unit's digits, then report every
//! cell whose digit was counted more than once.
//!
//! Each cell is in three units, so the work is linear in the number of cells.

use std::collections::BTreeSet;

const EMPTY: i32 = 0;

impl Solution {
    pub fn find_conflicts(cells: Vec<i32>) -> Vec<i32> {
        // A set, because one cell can clash in several units.
        let mut conflicts = BTreeSet::new();
        for unit in units() {
            let mut counts = [0; 10];
            for &cell in &unit {
                counts[cells[cell] as usize] += 1;
            }
            for &cell in &unit {
                if cells[cell] != EMPTY && counts[cells[cell] as usize] > 1 {
                    conflicts.insert(cell as i32);
                }
            }
        }
        conflicts.into_iter().collect()
    }
}

/// The cells of each row, then of each column, then of each box.
fn units() -> Vec<Vec<usize>> {
    let mut units = vec![Vec::new(); 27];
    for cell in 0..81 {
        let (row, col) = (cell / 9, cell % 9);
        let block = row / 3 * 3 + col / 3;
        units[row].push(cell);
        units[9 + col].push(cell);
        units[18 + block].push(cell);
    }
    units
}
