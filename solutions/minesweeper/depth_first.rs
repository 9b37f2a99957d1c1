//! Count first, then search depth-first.
//!
//! Every mine adds one to the cells around it, which gives all the counts in a single pass. The
//! search then only looks them up. It keeps its own stack, since recursion could go 90,000 calls
//! deep on an open board.
//!
//! Time and space are O(rows × cols).

use std::ops::Range;

impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let (row, col) = (click[0] as usize, click[1] as usize);
        if board[row][col] == 'M' {
            board[row][col] = 'X';
            return board;
        }

        let (rows, cols) = (board.len(), board[0].len());
        let counts = mine_counts(&board);
        let mut stack = vec![(row, col)];
        while let Some((row, col)) = stack.pop() {
            // A cell may be pushed by several neighbours; only the first visit finds it covered.
            if board[row][col] != 'E' {
                continue;
            }
            if counts[row][col] > 0 {
                board[row][col] = char::from(b'0' + counts[row][col]);
                continue;
            }
            board[row][col] = 'B';
            for r in within_one(row, rows) {
                stack.extend(within_one(col, cols).map(|c| (r, c)));
            }
        }
        board
    }
}

/// For each cell, the number of mines in the 3×3 block centred on it.
fn mine_counts(board: &[Vec<char>]) -> Vec<Vec<u8>> {
    let (rows, cols) = (board.len(), board[0].len());
    let mut counts = vec![vec![0; cols]; rows];
    for (row, line) in board.iter().enumerate() {
        for col in (0..cols).filter(|&col| line[col] == 'M') {
            for r in within_one(row, rows) {
                for c in within_one(col, cols) {
                    counts[r][c] += 1;
                }
            }
        }
    }
    counts
}

/// The indices below `len` that are at most one step from `index`.
fn within_one(index: usize, len: usize) -> Range<usize> {
    index.saturating_sub(1)..len.min(index + 2)
}
