//! Drawing a game, such as tic-tac-toe, as the board that its moves leave behind.

use super::Figure;
use crate::problem::{Moves, Side};
use crate::report::board::{Highlight, Panel};
use crate::value::Value;

/// A game on a board with a longer side than this is not drawn.
const MAX_SIDE: usize = 2000;

/// Draws the board after the moves in `played`. One of `arguments` may give the board's side.
///
/// A move is a row and a column, and then perhaps the number of its player, counted from 1.
pub fn figure(moves: &Moves, arguments: &[Value], played: &[&[Value]]) -> Option<Figure> {
    let side = match moves.side {
        Side::Fixed(side) => side,
        Side::Parameter(index) => arguments[index].as_index()?,
    };
    if !(1..=MAX_SIDE).contains(&side) {
        return None;
    }
    let mut panel = Panel::new("board", vec![vec![Value::Char('.'); side]; side]);
    let mut last_move = None;
    for (turn, numbers) in played.iter().enumerate() {
        let number = |index: usize| numbers.get(index).and_then(Value::as_index);
        let Some(row) = number(0) else { continue };
        let Some(col) = number(1) else { continue };
        let player = number(2).and_then(|player| player.checked_sub(1)).unwrap_or(turn);
        if row < side && col < side {
            panel.rows[row][col] = Value::Char(moves.marks[player % moves.marks.len()]);
            last_move = Some((row, col));
        }
    }
    let mut legend = None;
    if let Some(cell) = last_move {
        panel.marks.insert(cell, Highlight::Pointed);
        legend = Some("( ) is the last move.");
    }
    Some(Figure { panel, focus: last_move, legend })
}
