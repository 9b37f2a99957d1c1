//! Look from the rook in each of the four directions.
//!
//! The nearest piece is the only one that the rook can reach, and it is a capture if it is a pawn.
//!
//! On a board of side n, time is O(n²) to find the rook and O(n) after that. The extra space is
//! O(1).

const SIDE: i32 = 8;
const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

impl Solution {
    pub fn num_rook_captures(board: Vec<Vec<char>>) -> i32 {
        let rook = find_rook(&board);
        let nearest = STEPS
            .iter()
            .filter_map(|&step| nearest_piece(&board, rook, step));
        nearest.filter(|&piece| piece == 'p').count() as i32
    }
}

fn find_rook(board: &[Vec<char>]) -> (i32, i32) {
    let at = board.iter().flatten().position(|&square| square == 'R');
    let at = at.expect("the board has a rook") as i32;
    (at / SIDE, at % SIDE)
}

/// The first piece beyond `(row, col)` in one direction, unless the edge comes first.
fn nearest_piece(
    board: &[Vec<char>],
    (row, col): (i32, i32),
    (dr, dc): (i32, i32),
) -> Option<char> {
    (1..SIDE)
        .map(|distance| (row + distance * dr, col + distance * dc))
        .take_while(|(r, c)| (0..SIDE).contains(r) && (0..SIDE).contains(c))
        .map(|(r, c)| board[r as usize][c as usize])
        .find(|&square| square != '.')
}
