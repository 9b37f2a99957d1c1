//! Wrong: takes the rook's row for its column.

const SIDE: i32 = 8;
const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Solution {
    pub fn num_rook_captures(board: Vec<Vec<char>>) -> i32 {
        // Mistake: the row comes first.
        let (col, row) = find_rook(&board);
        let mut captures = 0;
        for (dr, dc) in STEPS {
            let (mut r, mut c) = (row + dr, col + dc);
            while (0..SIDE).contains(&r) && (0..SIDE).contains(&c) {
                let square = board[r as usize][c as usize];
                captures += i32::from(square == 'p');
                if square == 'p' || square == 'B' {
                    break;
                }
                (r, c) = (r + dr, c + dc);
            }
        }
        captures
    }
}

fn find_rook(board: &[Vec<char>]) -> (i32, i32) {
    let at = board.iter().flatten().position(|&square| square == 'R');
    let at = at.expect("the board has a rook") as i32;
    (at / SIDE, at % SIDE)
}
