//! Boards with a useful mix of clashes. Every board that meets the constraints is valid.

/// A board with `size` cells filled.
///
/// Random digits rarely clash on a sparse board and nearly all clash on a full one. So half of the
/// boards draw from only a few digits, and the rest are part of a solved grid with a few slips.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let solved = solved_grid(&mut rng);
    let mut filled = shuffled_cells(&mut rng);
    filled.truncate(size.clamp(1, 81) as usize);

    let (slips, digits) = match rng.below(2) {
        0 => (filled.len(), 1 + rng.below(filled.len().div_ceil(2).min(9))),
        _ => (rng.below(4), 9),
    };
    let mut cells = [0; 81];
    for (nth, &cell) in filled.iter().enumerate() {
        // A slip takes its digit from the top row, which holds all nine in a random order.
        let source = if nth < slips { rng.below(digits) } else { cell };
        cells[cell] = solved[source];
    }
    format!(r#"{{"cells": {cells:?}}}"#)
}

#[rustfmt::skip]
const SOLVED: [u8; 81] = [
    3, 2, 8, 9, 4, 6, 1, 5, 7,
    1, 5, 6, 7, 8, 3, 4, 9, 2,
    9, 7, 4, 5, 1, 2, 6, 3, 8,
    6, 4, 9, 8, 5, 1, 2, 7, 3,
    5, 1, 2, 3, 6, 7, 9, 8, 4,
    8, 3, 7, 4, 2, 9, 5, 6, 1,
    7, 8, 1, 6, 9, 4, 3, 2, 5,
    4, 9, 5, 2, 3, 8, 7, 1, 6,
    2, 6, 3, 1, 7, 5, 8, 4, 9,
];

/// `SOLVED`, with its digits renamed and its lines reordered in ways that keep it solved.
fn solved_grid(rng: &mut Rng) -> [u8; 81] {
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut digits);
    let (rows, cols) = (line_order(rng), line_order(rng));
    std::array::from_fn(|cell| digits[usize::from(SOLVED[rows[cell / 9] * 9 + cols[cell % 9]]) - 1])
}

/// An order of the nine rows, or columns, that keeps those of each box together.
fn line_order(rng: &mut Rng) -> Vec<usize> {
    let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    rng.shuffle(&mut bands);
    for band in &mut bands {
        rng.shuffle(band);
    }
    bands.concat()
}

fn shuffled_cells(rng: &mut Rng) -> Vec<usize> {
    let mut cells: Vec<usize> = (0..81).collect();
    rng.shuffle(&mut cells);
    cells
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
