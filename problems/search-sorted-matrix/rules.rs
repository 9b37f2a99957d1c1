//! Matrices whose rows and columns are sorted.

pub fn valid(matrix: Vec<Vec<i32>>, _target: i32) -> bool {
    let across = |line: &Vec<i32>| line.windows(2).all(|pair| pair[0] <= pair[1]);
    let down = |pair: &[Vec<i32>]| {
        pair[0]
            .iter()
            .zip(&pair[1])
            .all(|(above, below)| above <= below)
    };
    matrix.iter().all(across) && matrix.windows(2).all(down)
}

/// A sorted matrix, with a target that is one of its values or just beside one.
pub fn generate(seed: i32, size: i32) -> String {
    const LIMIT: i32 = 1_000_000_000;
    let mut rng = Rng::new(seed, size);
    let (rows, cols) = (rng.side(size), rng.side(size));
    // Small steps repeat values; the largest can cross the whole range.
    let widest = 2 * LIMIT as usize / (rows + cols);
    let (first, step) = [(0, 3), (-20, 12), (1, 40), (-LIMIT, widest)][rng.below(4)];
    let mut matrix = vec![vec![first; cols]; rows];
    for row in 0..rows {
        for col in 0..cols {
            let above = matrix[row.saturating_sub(1)][col];
            let left = matrix[row][col.saturating_sub(1)];
            matrix[row][col] = above.max(left) + rng.below(step) as i32;
        }
    }
    let near = matrix[rng.below(rows)][rng.below(cols)];
    let target = (near + [0, 0, -1, 1, 2][rng.below(5)]).clamp(-LIMIT, LIMIT);
    format!(r#"{{"matrix": {matrix:?}, "target": {target}}}"#)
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
