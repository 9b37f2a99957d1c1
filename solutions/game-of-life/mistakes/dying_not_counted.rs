//! Wrong: marks the cells that will die, and then leaves them out of the count.

const DYING: i32 = -1;
const BORN: i32 = 2;

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        for row in 0..board.len() {
            for col in 0..board[0].len() {
                let live = live_neighbours(board, row as i32, col as i32);
                match board[row][col] {
                    1 if live != 2 && live != 3 => board[row][col] = DYING,
                    0 if live == 3 => board[row][col] = BORN,
                    _ => {}
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = i32::from(*cell > 0);
        }
    }
}

fn live_neighbours(board: &[Vec<i32>], row: i32, col: i32) -> i32 {
    let (rows, cols) = (board.len() as i32, board[0].len() as i32);
    let mut live = 0;
    for r in row - 1..=row + 1 {
        for c in col - 1..=col + 1 {
            if (r, c) != (row, col) && (0..rows).contains(&r) && (0..cols).contains(&c) {
                // Mistake: a `DYING` cell is still alive in this generation.
                live += i32::from(board[r as usize][c as usize] == 1);
            }
        }
    }
    live
}
