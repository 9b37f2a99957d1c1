//! Legal games on an n×n board.

use std::fmt::Write;

/// One game, in which the players take turns on distinct cells and no move follows a win.
pub fn valid(calls: Vec<String>, args: Vec<Vec<i32>>) -> bool {
    let Some((first, moves)) = args.split_first() else {
        return false;
    };
    if calls[0] != "TicTacToe" || calls[1..].iter().any(|call| call != "move") {
        return false;
    }

    let n = first[0] as usize;
    let mut game = Game::new(n);
    let mut taken = vec![false; n * n];
    let (mut previous, mut won) = (0, false);
    for step in moves {
        let (cell, player) = (step[0] as usize * n + step[1] as usize, step[2] as usize);
        if won || taken[cell] || player == previous {
            return false;
        }
        taken[cell] = true;
        previous = player;
        won = game.play(cell, player);
    }
    true
}

/// A game on a board of side `size`.
///
/// Random play almost never completes a long line, so one player is dealt a whole line, or all of
/// it but one cell, and the other cells are dealt at random.
pub fn generate(seed: i32, size: i32) -> String {
    let mut rng = Rng::new(seed, size);
    let n = size.clamp(2, 100) as usize;
    let length = match rng.below(3) {
        0 => n * n,
        _ => (2 * n + rng.below(2 * n)).min(n * n),
    };

    // `hands[0]` belongs to whoever starts, and has the odd move if there is one.
    let mut cells = line_first(n, &mut rng);
    let favoured = rng.below(2);
    let share = (length + 1 - favoured) / 2;
    if rng.below(3) == 0 {
        cells.swap(rng.below(n), share);
    }
    let (with_line, without) = cells[..length].split_at_mut(share);
    rng.shuffle(with_line);
    rng.shuffle(without);
    let mut hands = [with_line, without];
    hands.rotate_left(favoured);

    let starter = rng.below(2);
    let stop = match rng.below(6) {
        0 => 1 + rng.below(length),
        _ => length,
    };
    let mut game = Game::new(n);
    let (mut calls, mut args) = (String::from(r#""TicTacToe""#), format!("[{n}]"));
    for turn in 0..stop {
        let (cell, player) = (hands[turn % 2][turn / 2], 1 + (starter + turn) % 2);
        calls.push_str(r#","move""#);
        write!(args, ",[{},{},{player}]", cell / n, cell % n).expect("a String accepts any write");
        if game.play(cell, player) {
            break;
        }
    }
    format!(r#"{{"calls": [{calls}], "args": [{args}]}}"#)
}

/// Every cell, as `row * n + col`: those of one random line, then the rest in random order.
fn line_first(n: usize, rng: &mut Rng) -> Vec<usize> {
    let (kind, index) = (rng.below(4), rng.below(n));
    let on_line = |cell: &usize| match kind {
        0 => cell / n == index,
        1 => cell % n == index,
        2 => cell / n == cell % n,
        _ => cell / n + cell % n == n - 1,
    };
    let (mut cells, mut rest): (Vec<_>, Vec<_>) = (0..n * n).partition(on_line);
    rng.shuffle(&mut rest);
    cells.append(&mut rest);
    cells
}

struct Game {
    n: usize,
    /// Each player's marks on each line: n rows, n columns, then the two diagonals.
    marks: Vec<[usize; 2]>,
}

impl Game {
    fn new(n: usize) -> Self {
        Self {
            n,
            marks: vec![[0; 2]; 2 * n + 2],
        }
    }

    /// Records a move and tells whether it wins.
    fn play(&mut self, cell: usize, player: usize) -> bool {
        let n = self.n;
        let (row, col) = (cell / n, cell % n);
        let lines = [
            Some(row),
            Some(n + col),
            (row == col).then_some(2 * n),
            (row + col == n - 1).then_some(2 * n + 1),
        ];
        let mut won = false;
        for line in lines.into_iter().flatten() {
            self.marks[line][player - 1] += 1;
            won |= self.marks[line][player - 1] == n;
        }
        won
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

    fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
