//! Fleets of straight ships that share no side.

/// A bend, or two ships side by side, always puts three `X`s in some 2×2 window.
pub fn valid(board: Vec<Vec<char>>) -> bool {
    board.windows(2).all(|pair| {
        pair[0]
            .windows(2)
            .zip(pair[1].windows(2))
            .all(|(upper, lower)| {
                upper
                    .iter()
                    .chain(lower)
                    .filter(|&&cell| cell == 'X')
                    .count()
                    < 3
            })
    })
}

/// Drops ships at random, and keeps those that land in clear water.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let side = size.clamp(1, 200) as usize;
    // Small boards come in every shape. Large ones are timed, so they have the full size.
    let mut length = || {
        if side > 16 {
            side
        } else {
            side.min(1 + rng.below(2 * side))
        }
    };
    let (rows, cols) = (length(), length());
    let longest = [2, 4, 5, side][rng.below(4)];
    let mut board = vec![vec!["."; cols]; rows];
    for _ in 0..rng.below(rows * cols + 2) {
        let (top, left) = (rng.below(rows), rng.below(cols));
        let len = 1 + rng.below(longest);
        let (height, width) = if rng.below(2) == 0 {
            (1, len)
        } else {
            (len, 1)
        };
        let (bottom, right) = (rows.min(top + height), cols.min(left + width));
        let ship = (top..bottom).flat_map(|row| (left..right).map(move |col| (row, col)));
        if ship.clone().all(|(row, col)| is_clear(&board, row, col)) {
            ship.for_each(|(row, col)| board[row][col] = "X");
        }
    }
    format!(r#"{{"board": {board:?}}}"#)
}

/// Whether there is no ship on a cell, or on any that shares a side with it.
fn is_clear(board: &[Vec<&str>], row: usize, col: usize) -> bool {
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    [
        (row, col),
        (up, col),
        (row + 1, col),
        (row, left),
        (row, col + 1),
    ]
    .into_iter()
    .all(|(r, c)| board.get(r).and_then(|line| line.get(c)) != Some(&"X"))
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
