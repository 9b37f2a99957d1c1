//! Wrong: searches for the sorted order.

use std::collections::{HashSet, VecDeque};

// Mistake: the gap belongs at the end.
const SOLVED: [i32; 6] = [0, 1, 2, 3, 4, 5];
const TOUCHING: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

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
            for &place in TOUCHING[gap] {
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
