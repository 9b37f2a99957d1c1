//! Wrong: checks rows and columns only.

use std::collections::HashMap;

impl Solution {
    pub fn find_conflicts(cells: Vec<i32>) -> Vec<i32> {
        let mut holders: HashMap<_, Vec<i32>> = HashMap::new();
        for (cell, digit) in (0..).zip(cells) {
            if digit == 0 {
                continue;
            }
            let (row, col) = (cell / 9, cell % 9);
            // Mistake: the cell belongs to a box as well.
            for unit in [row, 9 + col] {
                holders.entry((unit, digit)).or_default().push(cell);
            }
        }

        let mut conflicts = Vec::new();
        for group in holders.values().filter(|group| group.len() > 1) {
            conflicts.extend_from_slice(group);
        }
        conflicts.sort_unstable();
        conflicts.dedup();
        conflicts
    }
}
