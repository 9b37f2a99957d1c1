//! Moves on empty cells, with lines around them that are legal or nearly so.

const SIDE: i32 = 8;
const STEPS: [(i32, i32); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

pub fn valid(board: Vec<Vec<char>>, r_move: i32, c_move: i32, _color: char) -> bool {
    board[r_move as usize][c_move as usize] == '.'
}

/// Scattered discs, and runs of the opponent's that lead away from the move and end in any way.
/// There are more of both as `size` grows.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let (side, size) = (SIDE as usize, size as usize);
    let (own, other) = [("B", "W"), ("W", "B")][rng.below(2)];
    let mut board = vec![vec!["."; side]; side];
    for _ in 0..rng.below(12 * size) {
        board[rng.below(side)][rng.below(side)] = [own, other][rng.below(2)];
    }
    let (row, col) = (rng.below(side), rng.below(side));
    for _ in 0..=rng.below(size) {
        let (dr, dc) = STEPS[rng.below(STEPS.len())];
        let mut line = vec![other; rng.below(side - 1)];
        line.push(own);
        if rng.below(3) == 0 {
            let flaw = rng.below(line.len());
            line[flaw] = [".", own][rng.below(2)];
        }
        // A line that meets an edge goes on from the far side, where it must not count.
        for (distance, disc) in (1..).zip(line) {
            let r = (row as i32 + distance * dr).rem_euclid(SIDE);
            let c = (col as i32 + distance * dc).rem_euclid(SIDE);
            board[r as usize][c as usize] = disc;
        }
    }
    board[row][col] = ".";
    format!(r#"{{"board": {board:?}, "rMove": {row}, "cMove": {col}, "color": "{own}"}}"#)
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
