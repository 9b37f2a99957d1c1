//! Two answers that are boards, or that list cells of a board, compared cell by cell.

use super::Comparison;
use crate::diagnostic::text::{count, grouped};
use crate::report::answer::Unmatched;
use crate::report::board::{self, Cell, Highlight, Panel};
use crate::report::display;
use crate::report::pair::YOURS;
use crate::report::scene::Scene;
use crate::value::Value;

/// Differences are marked in this many rows from the first one on, since no others can be in view.
const MARKED_ROWS: usize = 64;
/// On a board with a longer side than this, the place of the first difference is given in words.
const MAX_SIDE_AT_A_GLANCE: usize = 9;

impl Comparison<'_> {
    /// Adds the two answers to the scene, compared cell by cell, and says how they differ.
    pub(super) fn add_boards(&self, scene: &mut Scene) -> Vec<String> {
        let (rows, cols) = self.expected.shape();
        let style = display::comparison_style(self.problem, (rows, cols));
        let mut expected = Panel::of("expected", self.expected).with_style(style);
        let mut actual = Panel::of(YOURS, self.actual).with_style(style);
        if actual.rows.iter().all(Vec::is_empty) {
            scene.answers.push(expected);
            let found = self.actual.describe();
            return vec![format!("Expected a {rows}×{cols} board, but the answer is {found}.")];
        }
        let mut remarks = Vec::new();
        remarks.extend(shape_remark((rows, cols), &actual));
        let differing = self.differing_cells(&expected, &actual);
        if let Some(&first) = differing.iter().min() {
            let last_marked_row = first.0 + MARKED_ROWS - 1;
            for &cell in differing.iter().filter(|(row, _)| *row <= last_marked_row) {
                expected.marks.insert(cell, Highlight::Wanted);
                actual.marks.insert(cell, Highlight::Wrong);
            }
            remarks.push(cells_remark(differing.len(), first, rows.max(cols)));
            scene.focus = Some(first);
        }
        scene.answers.extend([expected, actual]);
        remarks
    }

    /// The cells whose values differ, and those that only one of the boards has.
    fn differing_cells(&self, expected: &Panel, actual: &Panel) -> Vec<Cell> {
        let differs = |cell: &Cell| match (expected.get(*cell), actual.get(*cell)) {
            (Some(wanted), Some(found)) => !self.problem.answer.close(wanted, found, self.ty),
            _ => true,
        };
        let (rows, cols) = self.expected.shape();
        let mut differing: Vec<Cell> = board::cells(0..rows, 0..cols).filter(differs).collect();
        for (row, values) in actual.rows.iter().enumerate() {
            let cells = (0..values.len()).map(|col| (row, col));
            differing.extend(cells.filter(|&cell| expected.get(cell).is_none()));
        }
        differing
    }

    /// Replaces the panel of the input at `index` by two that mark the cells which each answer lists.
    pub(super) fn mark_listed_cells(&self, scene: &mut Scene, index: usize) {
        let position = scene.panels.iter().position(|(input, _)| *input == index);
        let Some(position) = position else { return };
        let (_, board) = scene.panels.remove(position);
        let cols = board.rows.first().map_or(1, Vec::len).max(1);
        // An answer names a cell by its row and column, or by its number in reading order.
        let cell_of = |item: &Value| match item.as_index() {
            Some(number) => Some((number / cols, number % cols)),
            None => item.as_cell(),
        };
        let marked = |title: &str, answer: &Value, unmatched: &[&Value], mark: Highlight| {
            let mut panel = Panel::new(title, board.rows.clone()).with_style(board.style);
            for cell in answer.items().iter().filter_map(cell_of) {
                panel.marks.insert(cell, Highlight::Pointed);
            }
            for cell in unmatched.iter().copied().filter_map(cell_of) {
                panel.marks.insert(cell, mark);
            }
            panel
        };
        let Unmatched { missing, extra } = Unmatched::of(self.expected, self.actual);
        scene.panels.push((index, marked("expected", self.expected, &missing, Highlight::Wanted)));
        scene.panels.push((index, marked(YOURS, self.actual, &extra, Highlight::Wrong)));
        let unmatched_cells = missing.into_iter().chain(extra).filter_map(cell_of);
        scene.focus = unmatched_cells.filter(|&cell| board.get(cell).is_some()).min();
        scene.legend =
            vec!["( ) is a cell in both answers; the other marked cells are in one only."];
    }
}

/// Says how the shape of `actual`, which has at least one row, differs from the expected shape.
fn shape_remark((rows, cols): (usize, usize), actual: &Panel) -> Option<String> {
    let opening = format!("The shape is wrong: expected {rows}×{cols}");
    let actual_rows = actual.rows.len();
    let actual_cols = actual.rows[0].len();
    if let Some(row) = actual.rows.iter().position(|row| row.len() != actual_cols) {
        let length = count(actual.rows[row].len(), "cell");
        return Some(format!("{opening}, but row {row} has {length} and row 0 has {actual_cols}."));
    }
    if actual_rows == rows && actual_cols == cols {
        return None;
    }
    let mut remark = format!("{opening}, but the answer is {actual_rows}×{actual_cols}.");
    if actual_rows == cols && actual_cols == rows {
        remark.push_str(" Rows and columns are swapped.");
    }
    Some(remark)
}

/// Says how many cells differ, and where the first one is unless that is easy to see.
fn cells_remark(differing: usize, (row, col): Cell, longer_side: usize) -> String {
    if differing == 1 {
        format!("1 cell differs, at [{row}, {col}].")
    } else if longer_side > MAX_SIDE_AT_A_GLANCE {
        format!("{} cells differ, the first at [{row}, {col}].", grouped(differing))
    } else {
        format!("{differing} cells differ.")
    }
}
