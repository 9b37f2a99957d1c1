//! Wrong: reads index -1 as the far side of the board, as Python does.

const SIDE: i32 = 8;
const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Solution {
    pub fn num_rook_captures(board: Vec<Vec<char>>) -> i32 {
        let (row, col) = find_rook(&board);
        let mut captures = 0;
        for (dr, dc) in STEPS {
            let (mut r, mut c) = (row + dr, col + dc);
            // Mistake: only the upper bounds are checked.
            while r < SIDE && c < SIDE {
                let square = board[r.rem_euclid(SIDE) as usize][c.rem_euclid(SIDE) as usize];
                captures += i32::from(square == 'p');
                if square != '.' {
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
