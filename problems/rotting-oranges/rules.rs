//! Crates that are mostly fresh, so that the rot has a long way to go and often gets there.

pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let side = size.clamp(1, 10) as usize;
    let mut length = || side.min(1 + rng.below(2 * side));
    let (rows, cols) = (length(), length());
    let percent_empty = [0, 10, 15, 20, 25, 35, 80][rng.below(7)];
    let mut grid: Vec<Vec<i32>> = (0..rows)
        .map(|_| {
            (0..cols)
                .map(|_| i32::from(rng.below(100) >= percent_empty))
                .collect()
        })
        .collect();
    let sources = [0, 1, 1, 1, 2, 2, 3, rows * cols / 3][rng.below(8)];
    for _ in 0..sources {
        grid[rng.below(rows)][rng.below(cols)] = 2;
    }
    format!(r#"{{"grid": {grid:?}}}"#)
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
