//! Breadth-first search from the click.
//!
//! A cell is opened the moment it is reached, so the board doubles as the record of visited cells
//! and nothing is queued twice. Only blank cells pass the opening on to their neighbours.
//!
//! Time and space are O(rows × cols).

use std::collections::VecDeque;

const AROUND: [(isize, isize); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let (row, col) = (click[0] as usize, click[1] as usize);
        if board[row][col] == 'M' {
            board[row][col] = 'X';
            return board;
        }

        board[row][col] = label(&board, row, col);
        let mut opened = VecDeque::from([(row, col)]);
        while let Some((row, col)) = opened.pop_front() {
            if board[row][col] != 'B' {
                continue;
            }
            for (r, c) in neighbours(board.len(), board[0].len(), row, col) {
                if board[r][c] == 'E' {
                    board[r][c] = label(&board, r, c);
                    opened.push_back((r, c));
                }
            }
        }
        board
    }
}

/// What an empty cell shows once it is opened: its count of adjacent mines, or `B` for none.
fn label(board: &[Vec<char>], row: usize, col: usize) -> char {
    let mines = neighbours(board.len(), board[0].len(), row, col)
        .filter(|&(r, c)| board[r][c] == 'M')
        .count();
    match mines {
        0 => 'B',
        _ => char::from(b'0' + mines as u8),
    }
}

/// The cells that touch `(row, col)` along a side or at a corner, without leaving the board.
fn neighbours(
    rows: usize,
    cols: usize,
    row: usize,
    col: usize,
) -> impl Iterator<Item = (usize, usize)> {
    AROUND.into_iter().filter_map(move |(down, across)| {
        let r = row.checked_add_signed(down)?;
        let c = col.checked_add_signed(across)?;
        (r < rows && c < cols).then_some((r, c))
    })
}
