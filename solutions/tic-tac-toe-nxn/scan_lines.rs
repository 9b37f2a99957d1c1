//! Keep the board, and reread the lines that the move could have completed.
//!
//! Nobody had won before, so a win must be in the move's own row or column, or on a diagonal.
//!
//! A move takes O(n) time, and a game takes O(n²) space.

pub struct TicTacToe {
    /// The player who holds each cell, or 0.
    board: Vec<Vec<i32>>,
}

impl TicTacToe {
    pub fn new(n: i32) -> Self {
        Self {
            board: vec![vec![0; n as usize]; n as usize],
        }
    }

    pub fn make_a_move(&mut self, row: i32, col: i32, player: i32) -> i32 {
        let (row, col) = (row as usize, col as usize);
        self.board[row][col] = player;

        let n = self.board.len();
        let holds = |r: usize, c: usize| self.board[r][c] == player;
        let won = (0..n).all(|i| holds(row, i))
            || (0..n).all(|i| holds(i, col))
            || (0..n).all(|i| holds(i, i))
            || (0..n).all(|i| holds(i, n - 1 - i));
        if won {
            player
        } else {
            0
        }
    }
}
