//! Drawing a Sudoku: its boxes, its empty cells and the digits that conflict.

use super::Figure;
use crate::report::board::{self, Cell, Highlight, Panel, Style};
use crate::value::Value;

pub const BOX_SIZE: usize = 3;
const SIDE: usize = BOX_SIZE * BOX_SIZE;
pub const SHAPE: (usize, usize) = (SIDE, SIDE);
pub const STYLE: Style = Style { box_size: Some(BOX_SIZE), empty_cell: Some(0) };

const LEGEND: &str = "< > shares its digit with a cell in its row, column or box.";

/// Draws a Sudoku that is given as rows, or as one sequence of cells in reading order.
pub fn figure(title: &str, value: &Value) -> Figure {
    let has_rows = value.items().first().is_some_and(|first| first.parts().len() > 1);
    let mut panel = if has_rows {
        Panel::of(title, value)
    } else {
        Panel::new(title, value.parts().chunks(SIDE).map(<[Value]>::to_vec).collect())
    };
    panel.style = STYLE;
    for cell in conflicts(&panel) {
        panel.marks.insert(cell, Highlight::Conflict);
    }
    let legend = if panel.marks.is_empty() { None } else { Some(LEGEND) };
    Figure { panel, focus: None, legend }
}

/// The cells whose digit appears again in their row, column or box.
fn conflicts(panel: &Panel) -> Vec<Cell> {
    let is_filled =
        |cell: &Cell| matches!(panel.get(*cell), Some(Value::Int(1..) | Value::Char('1'..='9')));
    let filled: Vec<Cell> = board::cells(0..SIDE, 0..SIDE).filter(is_filled).collect();
    let has_conflict = |cell: &Cell| {
        filled.iter().any(|&other| are_peers(*cell, other) && panel.get(*cell) == panel.get(other))
    };
    filled.iter().copied().filter(has_conflict).collect()
}

/// Whether two different cells share a row, a column or a box.
fn are_peers(cell: Cell, other: Cell) -> bool {
    let box_of = |(row, col): Cell| (row / BOX_SIZE, col / BOX_SIZE);
    let same_row = cell.0 == other.0;
    let same_column = cell.1 == other.1;
    cell != other && (same_row || same_column || box_of(cell) == box_of(other))
}
