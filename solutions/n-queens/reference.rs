//! Backtracking, one row at a time.
//!
//! Every row holds one queen, so a partial board is just a list of columns. A flag for each column
//! and each diagonal says at once whether a square is attacked.
//!
//! The search visits O(n!) partial boards, and needs O(n) space besides the answer.

impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let mut boards = Vec::new();
        extend(&mut Vec::new(), &mut Lines::new(n as usize), &mut boards);
        boards
    }
}

/// Adds every board whose first rows have their queens in the columns `queens`.
fn extend(queens: &mut Vec<usize>, lines: &mut Lines, boards: &mut Vec<Vec<String>>) {
    let row = queens.len();
    if row == lines.n {
        boards.push(draw(queens));
        return;
    }
    for col in 0..lines.n {
        if !lines.attack(row, col) {
            queens.push(col);
            lines.set(row, col, true);
            extend(queens, lines, boards);
            lines.set(row, col, false);
            queens.pop();
        }
    }
}

/// Which columns and diagonals hold a queen.
struct Lines {
    n: usize,
    columns: Vec<bool>,
    /// Indexed by `row + col`.
    rising: Vec<bool>,
    /// Indexed by `row - col`, moved up by `n - 1` so that it is never negative.
    falling: Vec<bool>,
}

impl Lines {
    fn new(n: usize) -> Self {
        Self {
            n,
            columns: vec![false; n],
            rising: vec![false; 2 * n - 1],
            falling: vec![false; 2 * n - 1],
        }
    }

    fn attack(&self, row: usize, col: usize) -> bool {
        self.columns[col] || self.rising[row + col] || self.falling[row + self.n - 1 - col]
    }

    fn set(&mut self, row: usize, col: usize, taken: bool) {
        self.columns[col] = taken;
        self.rising[row + col] = taken;
        self.falling[row + self.n - 1 - col] = taken;
    }
}

fn draw(queens: &[usize]) -> Vec<String> {
    let line = |col: usize| ".".repeat(col) + "Q" + &".".repeat(queens.len() - 1 - col);
    queens.iter().map(|&col| line(col)).collect()
}
