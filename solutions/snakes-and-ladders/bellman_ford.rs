//! Bellman-Ford: sweep over the squares, improving the best known counts, until none improves.
//!
//! One sweep would do if every move went forwards. Each snake on the best route can cost another,
//! so the time is O(n⁴) at worst, and the space is O(n²).

const UNREACHED: i32 = i32::MAX;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let last = board.len() * board.len();
        let mut rolls = vec![UNREACHED; last + 1];
        rolls[1] = 0;

        let mut improved = true;
        while improved {
            improved = false;
            for square in 1..last {
                if rolls[square] == UNREACHED {
                    continue;
                }
                for landing in square + 1..=last.min(square + 6) {
                    let end = end_of_move(&board, landing);
                    if rolls[square] + 1 < rolls[end] {
                        rolls[end] = rolls[square] + 1;
                        improved = true;
                    }
                }
            }
        }
        match rolls[last] {
            UNREACHED => -1,
            fewest => fewest,
        }
    }
}

fn end_of_move(board: &[Vec<i32>], landing: usize) -> usize {
    let n = board.len();
    let (up, along) = ((landing - 1) / n, (landing - 1) % n);
    let col = if up % 2 == 1 { n - 1 - along } else { along };
    match board[n - 1 - up][col] {
        -1 => landing,
        end => end as usize,
    }
}
