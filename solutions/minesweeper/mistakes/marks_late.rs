//! Too slow: right on small boards, but the queue grows exponentially on open ones.

use std::collections::VecDeque;

const AROUND: [(i32, i32); 8] = [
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

        let mut queue = VecDeque::from([(row, col)]);
        while let Some((row, col)) = queue.pop_front() {
            let mines = find(&board, row, col, &AROUND, 'M').len();
            if mines > 0 {
                board[row][col] = char::from(b'0' + mines as u8);
                continue;
            }
            // Mistake: the cell stayed `E` while it waited, so other neighbours queued it too, and
            // each of those copies will queue the cells around it again.
            board[row][col] = 'B';
            queue.extend(find(&board, row, col, &AROUND, 'E'));
        }
        board
    }
}

/// The cells one of `steps` away from `(row, col)` that hold `symbol`.
fn find(
    board: &[Vec<char>],
    row: usize,
    col: usize,
    steps: &[(i32, i32)],
    symbol: char,
) -> Vec<(usize, usize)> {
    let (rows, cols) = (board.len() as i32, board[0].len() as i32);
    steps
        .iter()
        .map(|(down, across)| (row as i32 + down, col as i32 + across))
        .filter(|(r, c)| (0..rows).contains(r) && (0..cols).contains(c))
        .map(|(r, c)| (r as usize, c as usize))
        .filter(|&(r, c)| board[r][c] == symbol)
        .collect()
}
