//! Wrong: crushes the rows and lets candies fall before it looks at the columns.

const EMPTY: i32 = 0;

impl Solution {
    pub fn candy_crush(mut board: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        loop {
            let across = mark_runs(&mut board, (0, 1));
            // Mistake: the columns have yet to be searched, and this changes them.
            crush_and_drop(&mut board);
            let upright = mark_runs(&mut board, (1, 0));
            crush_and_drop(&mut board);
            if !across && !upright {
                return board;
            }
        }
    }
}

/// Negates every candy that is in a run in one direction, and says whether there was one.
fn mark_runs(board: &mut [Vec<i32>], (dr, dc): (usize, usize)) -> bool {
    let mut found = false;
    for row in 0..board.len() - 2 * dr {
        for col in 0..board[0].len() - 2 * dc {
            found |= mark_if_equal(board, [0, 1, 2].map(|i| (row + i * dr, col + i * dc)));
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
