//! Boards whose snakes and ladders stay on the board, and leave its first and last squares plain.

pub fn valid(board: Vec<Vec<i32>>) -> bool {
    let n = board.len();
    let is_plain = |(row, col): (usize, usize)| board[row][col] == -1;
    let fits = |&cell: &i32| cell == -1 || (1..=(n * n) as i32).contains(&cell);
    is_plain(place(n, 1)) && is_plain(place(n, n * n)) && board.iter().flatten().all(fits)
}

/// A board of `size` rows, with anything from a few snakes and ladders to one on every square.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let n = size.clamp(2, 20) as usize;
    let last = n * n;
    let percent = [5, 15, 30, 60, 100][rng.below(5)];
    // Long ladders end most games in two or three rolls, so many boards get only short ones.
    let reach = [3, n, last][rng.below(3)];
    // Six snakes in a row can only be passed by ladder.
    let wall = (rng.below(3) == 0).then(|| 2 + rng.below(last));

    let mut board = vec![vec![-1; n]; n];
    for square in 2..last {
        let (row, col) = place(n, square);
        if let Some(start) = wall.filter(|&start| (start..start + 6).contains(&square)) {
            board[row][col] = 1 + rng.below(start - 1) as i32;
        } else if rng.below(100) < percent {
            let (low, high) = (
                square.saturating_sub(reach).max(1),
                last.min(square + reach),
            );
            board[row][col] = (low + rng.below(high - low + 1)) as i32;
        }
    }
    format!(r#"{{"board": {board:?}}}"#)
}

/// The row and column of a square.
fn place(n: usize, square: usize) -> (usize, usize) {
    let (up, along) = ((square - 1) / n, (square - 1) % n);
    (n - 1 - up, [along, n - 1 - along][up % 2])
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
