//! Legal games of tic-tac-toe.

/// The eight lines, as sets of cells; a cell's bit is `row * 3 + col`.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// No move follows a win. The constraints already keep the moves distinct and on the board.
pub fn valid(moves: Vec<Vec<i32>>) -> bool {
    moves_until_won(&moves) == moves.len()
}

/// A random game that ends at a win, or else after at least `size` moves.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let mut moves: Vec<Vec<i32>> = (0..9).map(|cell| vec![cell / 3, cell % 3]).collect();
    rng.shuffle(&mut moves);
    // Nobody wins in under five moves, so even the low sizes must often run longer than that.
    moves.truncate(size.clamp(1, 9) as usize + rng.below(9));
    moves.truncate(moves_until_won(&moves));
    format!(r#"{{"moves": {moves:?}}}"#)
}

/// The number of moves up to and including the first that wins, or all of them if none does.
fn moves_until_won(moves: &[Vec<i32>]) -> usize {
    let mut held = [0; 2];
    for (turn, cell) in moves.iter().enumerate() {
        let cells = &mut held[turn % 2];
        *cells |= 1 << (cell[0] * 3 + cell[1]);
        if LINES.iter().any(|line| line & !*cells == 0) {
            return turn + 1;
        }
    }
    moves.len()
}

/// SplitMix64: small, and well mixed even for neighbouring seeds.
struct Rng(u64);

impl Rng {
    fn new(seed: i32, size: i32) -> Self {
        Self((u64::from(seed as u32) << 32) | u64::from(size as u32))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((bits ^ (bits >> 31)) % bound as u64) as usize
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
