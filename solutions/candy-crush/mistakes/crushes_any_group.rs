//! Wrong: crushes any three equal candies that touch, in a line or not.

const EMPTY: i32 = 0;

impl Solution {
    pub fn candy_crush(mut board: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        while mark_runs(&mut board) {
            crush_and_drop(&mut board);
        }
        board
    }
}

fn mark_runs(board: &mut [Vec<i32>]) -> bool {
    let mut found = false;
    for row in 0..board.len() {
        for col in 0..board[0].len() {
            let kind = board[row][col];
            if kind > EMPTY {
                // Mistake: the size of a group says nothing about its shape.
                if flood(board, row, col, kind) >= 3 {
                    found = true;
                } else {
                    flood(board, row, col, -kind);
                }
            }
        }
    }
    found
}

/// Negates the group of `kind` around a cell, and returns its size.
fn flood(board: &mut [Vec<i32>], row: usize, col: usize, kind: i32) -> usize {
    if board.get(row).and_then(|line| line.get(col)) != Some(&kind) {
        return 0;
    }
    board[row][col] = -kind;
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    let beside = [(up, col), (row + 1, col), (row, left), (row, col + 1)];
    1 + beside
        .into_iter()
        .map(|(r, c)| flood(board, r, c, kind))
        .sum::<usize>()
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
