//! Find all the legal moves at once, as game engines do, and look this one up.
//!
//! A set of cells is a 64-bit number, and one shift moves the whole set by a step. Starting from
//! the mover's discs, step over the opponent's: any cell that follows such a run would close it.
//!
//! The search is a fixed number of word operations, whatever the position.

const NOT_LEFT: u64 = 0xFEFE_FEFE_FEFE_FEFE;
const NOT_RIGHT: u64 = 0x7F7F_7F7F_7F7F_7F7F;

/// A step down, right, down and right, or down and left: its shift, and the cells it can land on.
const STEPS: [(u32, u64); 4] = [(8, u64::MAX), (1, NOT_LEFT), (9, NOT_LEFT), (7, NOT_RIGHT)];

impl Solution {
    pub fn check_move(board: Vec<Vec<char>>, r_move: i32, c_move: i32, color: char) -> bool {
        let own = cells_of(&board, color);
        let other = !own & !cells_of(&board, '.');
        let mut legal = 0;
        for (shift, landing) in STEPS {
            legal |= beyond_runs(own, other, |cells| (cells << shift) & landing);
            legal |= beyond_runs(own, other, |cells| (cells & landing) >> shift);
        }
        legal & (1 << (8 * r_move + c_move)) != 0
    }
}

/// Bit `8 × row + col` is set where the board holds `symbol`.
fn cells_of(board: &[Vec<char>], symbol: char) -> u64 {
    let cells = board.iter().flatten().enumerate();
    cells
        .map(|(at, &cell)| u64::from(cell == symbol) << at)
        .sum()
}

/// The cells that are one step beyond a run of `other` that starts next to a cell of `own`.
fn beyond_runs(own: u64, other: u64, step: impl Fn(u64) -> u64) -> u64 {
    let mut beyond = 0;
    let mut front = step(own) & other;
    while front != 0 {
        beyond |= step(front);
        front = step(front) & other;
    }
    beyond
}
