//! Grows all the paths together, one letter at a time.
//!
//! What a path can still do depends only on its last cell and on the cells that it has used, which
//! fit in 36 bits. Paths that agree on both are kept once. Nothing is undone, at the price of
//! holding every live path in memory.

use std::collections::HashSet;

impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let cols = board[0].len();
        let cells = board.concat();
        let touch =
            |a: usize, b: usize| (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols) == 1;

        // The empty path has no last cell, and may go on anywhere.
        let mut paths: HashSet<(Option<usize>, u64)> = HashSet::from([(None, 0)]);
        for letter in word.chars() {
            let mut longer = HashSet::new();
            for cell in (0..cells.len()).filter(|&cell| cells[cell] == letter) {
                for &(last, used) in &paths {
                    let reaches = match last {
                        Some(last) => touch(last, cell),
                        None => true,
                    };
                    if reaches && used & (1 << cell) == 0 {
                        longer.insert((Some(cell), used | (1 << cell)));
                    }
                }
            }
            paths = longer;
        }
        !paths.is_empty()
    }
}
