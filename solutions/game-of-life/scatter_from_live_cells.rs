//! Each live cell adds one to a tally for every place around it.
//!
//! The tallies are kept by coordinates, so they need no bounds checks, and the same idea works on a
//! board with no edges at all.
//!
//! Time is O(rows × cols), and the extra space is O(live cells).

use std::collections::HashMap;

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let mut tallies: HashMap<(i32, i32), u8> = HashMap::new();
        for (row, line) in (0..).zip(board.iter()) {
            for (col, _) in (0..).zip(line).filter(|&(_, &cell)| cell == 1) {
                for place in around(row, col) {
                    *tallies.entry(place).or_default() += 1;
                }
            }
        }
        for (row, line) in (0..).zip(board.iter_mut()) {
            for (col, cell) in (0..).zip(line) {
                match tallies.get(&(row, col)) {
                    Some(3) => *cell = 1,
                    Some(2) => {}
                    _ => *cell = 0,
                }
            }
        }
    }
}

fn around(row: i32, col: i32) -> impl Iterator<Item = (i32, i32)> {
    (row - 1..=row + 1)
        .flat_map(move |r| (col - 1..=col + 1).map(move |c| (r, c)))
        .filter(move |&place| place != (row, col))
}
