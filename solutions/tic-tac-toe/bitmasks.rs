//! Each player's cells as a set of nine bits.
//!
//! A line is such a set too, and a player has won when their cells include one. In octal each digit
//! is a row of the board, so the masks below can be read as pictures.
//!
//! Each move takes O(1) time, and the test at the end is sixteen comparisons at most.

const LINES: [u16; 8] = [
    0o700, 0o070, 0o007, // rows
    0o444, 0o222, 0o111, // columns
    0o421, 0o124, // diagonals
];
const TOP_LEFT: u16 = 0o400;
const FULL_BOARD: u16 = 0o777;

impl Solution {
    pub fn tictactoe(moves: Vec<Vec<i32>>) -> String {
        let mut held = [0; 2];
        for (turn, cell) in moves.iter().enumerate() {
            held[turn % 2] |= TOP_LEFT >> (cell[0] * 3 + cell[1]);
        }

        let result = match held {
            [a, _] if has_line(a) => "A",
            [_, b] if has_line(b) => "B",
            [a, b] if a | b == FULL_BOARD => "Draw",
            _ => "Pending",
        };
        result.to_string()
    }
}

fn has_line(cells: u16) -> bool {
    LINES.into_iter().any(|line| line & !cells == 0)
}
