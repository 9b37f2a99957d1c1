//! Wrong: moves the gap by 1 or 3 places in the flattened board, wherever it is.

use std::collections::{HashSet, VecDeque};

const SOLVED: [i32; 6] = [1, 2, 3, 4, 5, 0];

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let start: [i32; 6] = std::array::from_fn(|place| board[place / 3][place % 3]);
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((tiles, moves)) = queue.pop_front() {
            if tiles == SOLVED {
                return moves;
            }
            let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
            // Mistake: a step of 1 joins places 2 and 3, which are in different rows.
            for step in [-1, 1, -3, 3] {
                let Some(place) = gap.checked_add_signed(step).filter(|&place| place < 6) else {
                    continue;
                };
                let mut next = tiles;
                next.swap(gap, place);
                if seen.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    }
}
