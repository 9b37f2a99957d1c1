//! Wrong: tests only the boards that a move leads to.

use std::collections::{HashSet, VecDeque};

const SOLVED: [i32; 6] = [1, 2, 3, 4, 5, 0];
const TOUCHING: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let start: [i32; 6] = std::array::from_fn(|place| board[place / 3][place % 3]);
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((tiles, moves)) = queue.pop_front() {
            let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
            for &place in TOUCHING[gap] {
                let mut next = tiles;
                next.swap(gap, place);
                // Mistake: the start never gets this test.
                if next == SOLVED {
                    return moves + 1;
                }
                if seen.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    }
}
