//! Breadth-first search over whole boards.
//!
//! A board is flattened to six numbers, which can be copied and kept in a set. At most 360 boards
//! can be reached from any start, and each is queued once.

use std::collections::{HashSet, VecDeque};

type Tiles = [i32; 6];

const SOLVED: Tiles = [1, 2, 3, 4, 5, 0];

/// The places that touch each place, with 0 1 2 as the top row and 3 4 5 below it.
const TOUCHING: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let start: Tiles = std::array::from_fn(|place| board[place / 3][place % 3]);
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((tiles, moves)) = queue.pop_front() {
            if tiles == SOLVED {
                return moves;
            }
            for next in slides(tiles) {
                if seen.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    }
}

/// The boards that are one move away.
fn slides(tiles: Tiles) -> impl Iterator<Item = Tiles> {
    let gap = tiles.iter().position(|&tile| tile == 0);
    let gap = gap.expect("every board has a gap");
    TOUCHING[gap].iter().map(move |&place| {
        let mut next = tiles;
        next.swap(gap, place);
        next
    })
}
