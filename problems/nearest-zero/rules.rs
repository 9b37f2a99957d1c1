//! Matrices with at least one zero, and often with very few, so that distances are long.

/// Up to here, a size is the longest side. Beyond it, a size is a number of cells.
const SMALL: usize = 8;

pub fn valid(mat: Vec<Vec<i32>>) -> bool {
    mat.iter().flatten().any(|&cell| cell == 0)
}

pub fn generate(seed: i32, size: i32) -> String {
    // The size is left out, so that one seed gives the same kind of matrix at every size.
    let mut rng = Rng::new(seed);
    let (shape, texture) = (rng.below(6), rng.below(4));
    let size = size as usize;
    let (rows, cols) = match shape {
        _ if size <= SMALL => (1 + rng.below(size), 1 + rng.below(size)),
        0 => (1, size),
        1 => (size, 1),
        _ => (root(size), size / root(size)),
    };
    let most_zeros = [1, 3, rows + cols, 2 * rows * cols][texture];
    let mut mat = vec![vec![1; cols]; rows];
    for _ in 0..=rng.below(most_zeros) {
        mat[rng.below(rows)][rng.below(cols)] = 0;
    }
    format!(r#"{{"mat": {mat:?}}}"#)
}

fn root(number: usize) -> usize {
    (number as f64).sqrt() as usize
}

/// SplitMix64: small, and well mixed even for neighbouring seeds.
struct Rng(u64);

impl Rng {
    fn new(seed: i32) -> Self {
        Self(u64::from(seed as u32))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.0;
        bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((bits ^ (bits >> 31)) % bound as u64) as usize
    }
}
