//! Matrices with long paths. Any matrix that meets the constraints is an input.

/// Noise, a rough slope or a snake, facing any way. Noise alone has only short paths.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let (rows, cols) = (rng.side(size), rng.side(size));
    let (kind, spread) = (rng.below(5), 2 + rng.below(8));
    let mut matrix = vec![vec![0; cols]; rows];
    for (row, line) in matrix.iter_mut().enumerate() {
        for (col, cell) in line.iter_mut().enumerate() {
            *cell = match kind {
                0 => rng.below(spread),
                1 => rng.below(100),
                2 => 2 * (row + col) + rng.below(spread),
                3 if row % 2 == 0 => row * cols + col,
                3 => row * cols + cols - 1 - col,
                _ => i32::MAX as usize - rng.below(2 * spread),
            };
        }
    }
    if rng.below(2) == 0 {
        matrix.reverse();
    }
    if rng.below(2) == 0 {
        matrix.iter_mut().for_each(|line| line.reverse());
    }
    format!(r#"{{"matrix": {matrix:?}}}"#)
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

    /// The length of a side: usually `size`, and sometimes anything shorter.
    fn side(&mut self, size: i32) -> usize {
        match self.below(4) {
            0 => 1 + self.below(size as usize),
            _ => size as usize,
        }
    }
}
