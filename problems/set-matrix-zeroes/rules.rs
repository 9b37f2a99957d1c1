//! Matrices with a few zeros. Any matrix that meets the constraints is an input.

/// With many zeros the answer is nothing but zeros, which hides most faults. The first row and
/// column get more than their share, because solutions keep their notes there.
pub fn generate(seed: i32, size: i32) -> String {
    const MARKS: [i32; 6] = [1, 2, -1, -1_000_000, i32::MIN, i32::MAX];
    let mut rng = Rng::new(seed, size);
    let (rows, cols) = (rng.side(size), rng.side(size));
    let kind = rng.below(4);
    let mut matrix = vec![vec![0; cols]; rows];
    for cell in matrix.iter_mut().flatten() {
        *cell = match kind {
            0 => MARKS[rng.below(MARKS.len())],
            1 => rng.below(1 << 32) as i32,
            _ => 1 + rng.below(9) as i32,
        };
    }
    for _ in 0..rng.below(2 + (rows + cols) / 2) {
        let [row, col] = [rows, cols].map(|side| match rng.below(8) {
            0 => 0,
            _ => rng.below(side),
        });
        matrix[row][col] = 0;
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
