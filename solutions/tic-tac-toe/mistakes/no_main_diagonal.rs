//! Wrong: never looks at the diagonal from the top left to the bottom right.

const LINES: &[[usize; 3]] = &[
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    // Mistake: [0, 4, 8] is missing.
    [2, 4, 6],
];

impl Solution {
    pub fn tictactoe(moves: Vec<Vec<i32>>) -> String {
        let mut board = [""; 9];
        for (turn, cell) in moves.iter().enumerate() {
            board[(cell[0] * 3 + cell[1]) as usize] = ["A", "B"][turn % 2];
        }

        for &[a, b, c] in LINES {
            if !board[a].is_empty() && board[a] == board[b] && board[b] == board[c] {
                return board[a].to_string();
            }
        }
        if moves.len() == 9 { "Draw" } else { "Pending" }.to_string()
    }
}
