//! How the inputs and answers of a problem are drawn.

use crate::value::picture::Style;

/// A Sudoku is written in nine rows, often in groups of three, with a dot for an empty cell.
const SUDOKU_STYLE: Style =
    Style { zero_sign: Some('.'), grouped_digits: true, grouped_rows: true, row_width: Some(9) };

/// How inputs and answers are drawn.
#[derive(Debug, Default)]
pub struct DisplaySpec {
    pub moves: Option<Moves>,
    /// The input that is a Sudoku.
    pub sudoku: Option<usize>,
    /// The input whose cells the answer lists.
    pub answer_cells: Option<usize>,
}

impl DisplaySpec {
    /// How people write down input `at`.
    pub(super) fn style(&self, at: usize) -> Style {
        if self.sudoku == Some(at) { SUDOKU_STYLE } else { Style::default() }
    }
}

/// A game on a square board, in which the players take turns to mark cells.
#[derive(Debug)]
pub struct Moves {
    /// The input that lists the moves, or the method that makes one.
    pub name: String,
    pub side: Side,
    pub marks: Vec<char>,
}

#[derive(Debug)]
pub enum Side {
    Fixed(usize),
    /// The value of this parameter of the function or constructor.
    Parameter(usize),
}
