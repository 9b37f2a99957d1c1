//! Boards that are valid, or only just invalid. Any board that meets the constraints is an input.

/// A board with up to `9 * size` digits, which is valid about half of the time.
///
/// Random digits would break every rule at once, and hide a solution that checks only some. So the
/// board starts as part of a solved grid, and most invalid ones get exactly one clash.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let mut grid = solved_grid(&mut rng);
    let cells = shuffled_cells(&mut rng);
    let filled = size.clamp(1, 9) as usize * 9 - rng.below(9);
    for &cell in &cells[filled..] {
        grid[cell] = 0;
    }

    let (cell, digit) = (rng.below(81), 1 + rng.below(9) as u8);
    match rng.below(8) {
        0..=2 => {}
        // Still valid, but perhaps with no solution.
        3 => plant(&mut grid, &[cell], digit),
        // A slip that may clash in several units, or in none.
        4 => grid[cell] = digit,
        _ => {
            let mut kind = [true, false, false];
            rng.shuffle(&mut kind);
            let other = cells
                .into_iter()
                .find(|&other| shared_units(cell, other) == kind);
            let other = other.expect("each of a cell's units has cells outside the other two");
            plant(&mut grid, &[cell, other], digit);
        }
    }
    to_json(&grid)
}

/// Writes `digit` in `cells`, and erases it from every other cell that they would clash with.
fn plant(grid: &mut [u8; 81], cells: &[usize], digit: u8) {
    for (other, held) in grid.iter_mut().enumerate() {
        if cells.contains(&other) {
            *held = digit;
        } else if *held == digit
            && cells
                .iter()
                .any(|&cell| shared_units(cell, other).contains(&true))
        {
            *held = 0;
        }
    }
}

/// Whether two cells share a row, a column and a box.
fn shared_units(a: usize, b: usize) -> [bool; 3] {
    [
        a / 9 == b / 9,
        a % 9 == b % 9,
        a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3,
    ]
}

fn to_json(grid: &[u8; 81]) -> String {
    const SYMBOLS: [&str; 10] = [".", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
    let symbols = grid.map(|digit| SYMBOLS[usize::from(digit)]);
    let rows: Vec<String> = symbols.chunks(9).map(|row| row.join(r#"",""#)).collect();
    format!(r#"{{"board": [["{}"]]}}"#, rows.join(r#""],[""#))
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
