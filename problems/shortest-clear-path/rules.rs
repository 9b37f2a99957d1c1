//! Grids whose corners are nearly always clear, and whose paths have to find a way round.

pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let n = size.clamp(1, 100) as usize;
    let has_walls = rng.below(3) == 0;
    // With eight neighbours, the clear cells stop joining up when about 60% are blocked.
    let percent_blocked = if has_walls {
        rng.below(15)
    } else {
        10 + rng.below(50)
    };
    let mut grid: Vec<Vec<i32>> = (0..n)
        .map(|_| {
            (0..n)
                .map(|_| i32::from(rng.below(100) < percent_blocked))
                .collect()
        })
        .collect();
    if has_walls {
        add_walls(&mut grid, &mut rng);
    }
    for end in [0, n - 1] {
        grid[end][end] = i32::from(rng.below(16) == 0);
    }
    format!(r#"{{"grid": {grid:?}}}"#)
}

/// Blocks every second or third row, or column, but for one gap in each.
fn add_walls(grid: &mut [Vec<i32>], rng: &mut Rng) {
    let n = grid.len();
    let along_rows = rng.below(2) == 0;
    for wall in (1..n).step_by(2 + rng.below(2)) {
        let gap = rng.below(n);
        for at in 0..n {
            let (row, col) = if along_rows { (wall, at) } else { (at, wall) };
            grid[row][col] = i32::from(at != gap);
        }
    }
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
