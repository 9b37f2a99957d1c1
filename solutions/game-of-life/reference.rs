//! Two generations in one board.
//!
//! A cell needs only one bit, so its next state can wait in a second bit while its neighbours still
//! read the first. A last pass shifts the new generation into place.
//!
//! Time is O(rows × cols), and the extra space is O(1).

const ALIVE_NOW: i32 = 0b01;
const ALIVE_NEXT: i32 = 0b10;

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        for row in 0..board.len() {
            for col in 0..board[0].len() {
                let alive = board[row][col] & ALIVE_NOW != 0;
                let neighbours = live_neighbours(board, row, col);
                if neighbours == 3 || (alive && neighbours == 2) {
                    board[row][col] |= ALIVE_NEXT;
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell >>= 1;
        }
    }
}

/// Counts the 3×3 window around a cell, cut off at the edges, and takes the cell itself back out.
fn live_neighbours(board: &[Vec<i32>], row: usize, col: usize) -> i32 {
    let mut live = 0;
    for line in &board[row.saturating_sub(1)..board.len().min(row + 2)] {
        for cell in &line[col.saturating_sub(1)..line.len().min(col + 2)] {
            live += cell & ALIVE_NOW;
        }
    }
    live - (board[row][col] & ALIVE_NOW)
}
