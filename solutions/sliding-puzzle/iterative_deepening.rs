//! Depth-first search with a growing allowance of moves, which needs no record of boards.
//!
//! It would never give up on a puzzle with no solution, so parity settles that first. A sideways
//! move keeps the tiles' reading order, and an upright one carries a tile past two others. The
//! number of pairs that are out of order thus stays odd or stays even, and in the goal it is 0.

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let mut tiles = board.concat();
        if inversions(&tiles) % 2 == 1 {
            return -1;
        }
        let gap = tiles.iter().position(|&tile| tile == 0);
        let gap = gap.expect("every board has a gap");
        let mut allowance = 0;
        while !solves(&mut tiles, gap, gap, allowance) {
            allowance += 1;
        }
        allowance as i32
    }
}

fn inversions(tiles: &[i32]) -> usize {
    let pairs = (0..6).flat_map(|late| (0..late).map(move |early| (tiles[early], tiles[late])));
    pairs
        .filter(|&(early, late)| late != 0 && early > late)
        .count()
}

/// Whether `allowance` moves are enough, if the gap does not go straight back to `came_from`.
fn solves(tiles: &mut [i32], gap: usize, came_from: usize, allowance: usize) -> bool {
    // A move takes one tile one step, so at least this many are needed.
    let needed: usize = (0..6)
        .filter(|&place| place != gap)
        .map(|place| distance(place, tiles[place] as usize - 1))
        .sum();
    if needed == 0 || needed > allowance {
        return needed == 0;
    }
    (0..6)
        .filter(|&place| distance(place, gap) == 1 && place != came_from)
        .any(|place| {
            tiles.swap(gap, place);
            let solved = solves(tiles, place, gap, allowance - 1);
            tiles.swap(gap, place);
            solved
        })
}

fn distance(a: usize, b: usize) -> usize {
    (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3)
}
