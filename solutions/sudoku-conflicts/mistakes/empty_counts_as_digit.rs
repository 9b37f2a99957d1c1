//! Wrong: empty cells clash with each other.

use std::collections::HashMap;

impl Solution {
    pub fn find_conflicts(cells: Vec<i32>) -> Vec<i32> {
        let mut holders: HashMap<_, Vec<i32>> = HashMap::new();
        for (cell, digit) in (0..).zip(cells) {
            // Mistake: a 0 is an empty cell, and should be skipped.
            let (row, col) = (cell / 9, cell % 9);
            for unit in [row, 9 + col, 18 + row / 3 * 3 + col / 3] {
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
