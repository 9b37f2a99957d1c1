//! Wrong: does not look again after the candies fall.

const EMPTY: i32 = 0;

impl Solution {
    pub fn candy_crush(mut board: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        // Mistake: this must repeat for as long as there are runs.
        if mark_runs(&mut board) {
            crush_and_drop(&mut board);
        }
        board
    }
}

/// Negates every candy that is in a run, and says whether there was one.
fn mark_runs(board: &mut [Vec<i32>]) -> bool {
    let (rows, cols) = (board.len(), board[0].len());
    let mut found = false;
    for row in 0..rows {
        for col in 0..cols {
            if col + 2 < cols {
                found |= mark_if_equal(board, [(row, col), (row, col + 1), (row, col + 2)]);
            }
            if row + 2 < rows {
                found |= mark_if_equal(board, [(row, col), (row + 1, col), (row + 2, col)]);
            }
        }
    }
    found
}

fn mark_if_equal(board: &mut [Vec<i32>], window: [(usize, usize); 3]) -> bool {
    let [kind, second, third] = window.map(|(row, col)| board[row][col].abs());
    let is_run = kind != EMPTY && kind == second && kind == third;
    if is_run {
        for (row, col) in window {
            board[row][col] = -kind;
        }
    }
    is_run
}

/// Packs each column's unmarked candies at its bottom, and empties the cells above them.
fn crush_and_drop(board: &mut [Vec<i32>]) {
    for col in 0..board[0].len() {
        let mut top = board.len();
        for row in (0..board.len()).rev() {
            if board[row][col] > EMPTY {
                top -= 1;
                board[top][col] = board[row][col];
            }
        }
        for line in &mut board[..top] {
            line[col] = EMPTY;
        }
    }
}
