//! Wrong: counts four neighbours instead of eight.

impl Solution {
    #[allow(clippy::ptr_arg)] // The signature is the problem's.
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let old = board.clone();
        for row in 0..board.len() {
            for col in 0..board[0].len() {
                let live = live_neighbours(&old, row as i32, col as i32);
                board[row][col] = i32::from(live == 3 || (live == 2 && board[row][col] == 1));
            }
        }
    }
}

fn live_neighbours(board: &[Vec<i32>], row: i32, col: i32) -> i32 {
    let (rows, cols) = (board.len() as i32, board[0].len() as i32);
    let mut live = 0;
    for r in row - 1..=row + 1 {
        for c in col - 1..=col + 1 {
            // Mistake: the four corners of the window are skipped.
            if (r == row) != (c == col) && (0..rows).contains(&r) && (0..cols).contains(&c) {
                live += board[r as usize][c as usize];
            }
        }
    }
    live
}
