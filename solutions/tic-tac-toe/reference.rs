//! One counter for each of the eight lines.
//!
//! A adds 1 to every line through the cell played and B subtracts 1, so a line totals 3 or -3 only
//! when one player holds all of it.
//!
//! Each move takes O(1) time, and no board is kept.

impl Solution {
    pub fn tictactoe(moves: Vec<Vec<i32>>) -> String {
        let mut lines = Lines::default();
        for (turn, cell) in moves.iter().enumerate() {
            let score = if turn % 2 == 0 { 1 } else { -1 };
            lines.record(cell[0] as usize, cell[1] as usize, score);
        }

        let result = if lines.any_totals(3) {
            "A"
        } else if lines.any_totals(-3) {
            "B"
        } else if moves.len() == 9 {
            "Draw"
        } else {
            "Pending"
        };
        result.to_string()
    }
}

/// For each line, A's marks minus B's.
#[derive(Default)]
struct Lines {
    rows: [i32; 3],
    cols: [i32; 3],
    diagonals: [i32; 2],
}

impl Lines {
    fn record(&mut self, row: usize, col: usize, score: i32) {
        self.rows[row] += score;
        self.cols[col] += score;
        // Two separate tests, because the centre is on both diagonals.
        if row == col {
            self.diagonals[0] += score;
        }
        if row + col == 2 {
            self.diagonals[1] += score;
        }
    }

    fn any_totals(&self, total: i32) -> bool {
        self.rows.contains(&total) || self.cols.contains(&total) || self.diagonals.contains(&total)
    }
}
