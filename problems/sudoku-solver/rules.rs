//! Puzzles that have exactly one solution.

/// The most digits that plain backtracking may place while it searches a generated puzzle in full.
/// This keeps the simplest right answer well inside the time limit, in Python too.
const STEP_LIMIT: u32 = 4000;

/// Sets of digits are bit masks, in which bit `d` stands for digit `d`.
const ALL_DIGITS: u16 = 0b11_1111_1110;

/// The givens do not clash, and there is exactly one way to fill the blanks.
pub fn valid(board: Vec<Vec<char>>) -> bool {
    let mut used = Used::default();
    let mut blanks = Vec::new();
    for (cell, symbol) in board.into_iter().flatten().enumerate() {
        match symbol.to_digit(10) {
            None => blanks.push(cell),
            Some(digit) if used.candidates(cell) & (1 << digit) == 0 => return false,
            Some(digit) => used.toggle(cell, 1 << digit),
        }
    }
    count_solutions(&mut used, &mut blanks) == 1
}

/// A puzzle with up to `7 * size` blanks.
///
/// Digits are erased from a solved grid one by one. An erasure is kept only if the solution stays
/// unique and within easy reach of plain backtracking, from either end of the board.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let mut grid = solved_grid(&mut rng);
    let wanted = size.clamp(1, 9) as usize * 7 - rng.below(7);

    let mut used = Used([ALL_DIGITS; 27]);
    let mut blanks = Vec::new();
    for cell in shuffled_cells(&mut rng) {
        if blanks.len() == wanted {
            break;
        }
        let place = blanks.partition_point(|&blank| blank < cell);
        blanks.insert(place, cell);
        used.toggle(cell, 1 << grid[cell]);
        if is_easy(&used, blanks.iter()) && is_easy(&used, blanks.iter().rev()) {
            grid[cell] = 0;
        } else {
            blanks.remove(place);
            used.toggle(cell, 1 << grid[cell]);
        }
    }
    to_json(&grid)
}

/// The digits present in each unit.
#[derive(Clone, Default)]
struct Used([u16; 27]);

impl Used {
    fn candidates(&self, cell: usize) -> u16 {
        let [row, col, block] = units(cell);
        ALL_DIGITS & !(self.0[row] | self.0[col] | self.0[block])
    }

    /// Places the digit that `bit` stands for, or takes it back.
    fn toggle(&mut self, cell: usize, bit: u16) {
        for unit in units(cell) {
            self.0[unit] ^= bit;
        }
    }
}

/// A cell's three units, where rows are numbered from 0, columns from 9 and boxes from 18.
fn units(cell: usize) -> [usize; 3] {
    let (row, col) = (cell / 9, cell % 9);
    [row, 9 + col, 18 + row / 3 * 3 + col / 3]
}

fn bits(mut set: u16) -> impl Iterator<Item = u16> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The number of solutions, where any number above 1 means "several".
fn count_solutions(used: &mut Used, blanks: &mut [usize]) -> u32 {
    if blanks.is_empty() {
        return 1;
    }
    let mut count = 0;
    for (cell, bit) in fewest_choices(used, blanks) {
        let place = blanks.iter().position(|&blank| blank == cell);
        blanks.swap(0, place.expect("every choice is a blank"));
        used.toggle(cell, bit);
        count += count_solutions(used, &mut blanks[1..]);
        used.toggle(cell, bit);
        if count > 1 {
            break;
        }
    }
    count
}

/// The shortest list of placements of which a solution must use exactly one: either the candidates
/// of a cell, or the places for a digit in a unit. The latter keeps sparse puzzles quick.
fn fewest_choices(used: &Used, blanks: &[usize]) -> Vec<(usize, u16)> {
    let width = |cell: usize| used.candidates(cell).count_ones();
    let Some(cell) = blanks.iter().copied().min_by_key(|&cell| width(cell)) else {
        return Vec::new();
    };
    if width(cell) > 1 {
        let (places, unit, bit) = scarcest_digit(used, blanks);
        if places < width(cell) {
            return blanks
                .iter()
                .filter(|&&blank| units(blank).contains(&unit) && used.candidates(blank) & bit != 0)
                .map(|&blank| (blank, bit))
                .collect();
        }
    }
    bits(used.candidates(cell)).map(|bit| (cell, bit)).collect()
}

/// Of the digits that some unit lacks, the one with the fewest places: `(places, unit, bit)`.
fn scarcest_digit(used: &Used, blanks: &[usize]) -> (u32, usize, u16) {
    let mut places = [[0; 10]; 27];
    for &cell in blanks {
        for bit in bits(used.candidates(cell)) {
            for unit in units(cell) {
                places[unit][bit.trailing_zeros() as usize] += 1;
            }
        }
    }
    (0..27)
        .flat_map(|unit| bits(ALL_DIGITS & !used.0[unit]).map(move |bit| (unit, bit)))
        .map(|(unit, bit)| (places[unit][bit.trailing_zeros() as usize], unit, bit))
        .min()
        .expect("a unit with a blank lacks a digit")
}

/// Whether trying every digit in `blanks`, in that order, finds one solution within the step limit.
fn is_easy<'a>(used: &Used, blanks: impl Iterator<Item = &'a usize> + Clone) -> bool {
    let mut search = PlainSearch {
        used: used.clone(),
        steps: 0,
        solutions: 0,
    };
    search.run(blanks)
}

struct PlainSearch {
    used: Used,
    steps: u32,
    solutions: u32,
}

impl PlainSearch {
    /// Returns false as soon as it meets a second solution or the step limit.
    fn run<'a>(&mut self, mut blanks: impl Iterator<Item = &'a usize> + Clone) -> bool {
        let Some(&cell) = blanks.next() else {
            self.solutions += 1;
            return self.solutions == 1;
        };
        for bit in bits(self.used.candidates(cell)) {
            self.steps += 1;
            self.used.toggle(cell, bit);
            if self.steps > STEP_LIMIT || !self.run(blanks.clone()) {
                return false;
            }
            self.used.toggle(cell, bit);
        }
        true
    }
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
