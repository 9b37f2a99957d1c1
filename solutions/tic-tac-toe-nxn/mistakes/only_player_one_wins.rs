//! Wrong: player 2 never wins.

pub struct TicTacToe {
    n: usize,
    rows: Vec<i32>,
    cols: Vec<i32>,
    diagonal: i32,
    anti_diagonal: i32,
}

impl TicTacToe {
    pub fn new(n: i32) -> Self {
        let n = n as usize;
        Self {
            n,
            rows: vec![0; n],
            cols: vec![0; n],
            diagonal: 0,
            anti_diagonal: 0,
        }
    }

    pub fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        let (row, col) = (row as usize, col as usize);
        let score = if player == 1 { 1 } else { -1 };

        self.rows[row] += score;
        self.cols[col] += score;
        if row == col {
            self.diagonal += score;
        }
        if row + col == self.n - 1 {
            self.anti_diagonal += score;
        }

        let lines = [
            self.rows[row],
            self.cols[col],
            self.diagonal,
            self.anti_diagonal,
        ];
        // Mistake: player 2's lines total -n.
        let complete = self.n as i32;
        if lines.contains(&complete) {
            player
        } else {
            0
        }
    }
}
