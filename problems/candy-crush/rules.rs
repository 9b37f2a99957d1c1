//! Boards with so few kinds of candy that runs form, and form again after a fall.

const LAST_KIND: usize = 2000;

pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    // A board needs some height to cascade, so even the small sizes are given a little room.
    let side = (size as usize + 2).min(50);
    let mut length = || side - rng.below(side.min(6) - 2);
    let (rows, cols) = (length(), length());
    let count = 2 + rng.below(3);
    let kinds: Vec<usize> = match rng.below(4) {
        0 => (0..count).map(|_| 1 + rng.below(LAST_KIND)).collect(),
        _ => (1..=count).collect(),
    };
    let board: Vec<Vec<usize>> = (0..rows)
        .map(|_| (0..cols).map(|_| kinds[rng.below(count)]).collect())
        .collect();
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
