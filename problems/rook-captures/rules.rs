//! Boards with one rook.

const SIDE: usize = 8;

pub fn valid(board: Vec<Vec<char>>) -> bool {
    board
        .iter()
        .flatten()
        .filter(|&&square| square == 'R')
        .count()
        == 1
}

/// A rook on any square, with more pieces around it as `size` grows. Its own row and column get
/// extra pieces, so that even a sparse board has something to capture.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let mut board = [["."; SIDE]; SIDE];
    let (row, col) = (rng.below(SIDE), rng.below(SIDE));
    for _ in 0..rng.below(6 * size as usize + 2) {
        let (r, c) = match rng.below(4) {
            0 => (row, rng.below(SIDE)),
            1 => (rng.below(SIDE), col),
            _ => (rng.below(SIDE), rng.below(SIDE)),
        };
        board[r][c] = ["p", "p", "B"][rng.below(3)];
    }
    board[row][col] = "R";
    format!(r#"{{"board": {board:?}}}"#)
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
}
