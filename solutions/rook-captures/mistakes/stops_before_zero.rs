//! Wrong: never reaches the top row or the left column.

const SIDE: i32 = 8;
const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Solution {
    pub fn num_rook_captures(board: Vec<Vec<char>>) -> i32 {
        let (row, col) = find_rook(&board);
        let mut captures = 0;
        for (dr, dc) in STEPS {
            let (mut r, mut c) = (row + dr, col + dc);
            // Mistake: a walk that counts down ends at 1.
            while (dr >= 0 || r > 0) && (dc >= 0 || c > 0) && r < SIDE && c < SIDE {
                let square = board[r as usize][c as usize];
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
