//! Drawing boards side by side, with coordinates and marks, through a window that fits.

use std::collections::HashMap;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

pub use super::highlight::Highlight;
use super::layout::{Canvas, Line, Tone, block_width, clip};
use crate::value::Value;

/// A board with more rows than this is shown through a window of [`WINDOW_ROWS`].
pub const MAX_ROWS: usize = 20;
pub const WINDOW_ROWS: usize = 9;
/// Boards are stacked when side by side they would show fewer columns than this.
const MIN_COLUMNS: usize = 5;
/// A cell takes at least one column for its value and one on each side for a mark.
const MIN_CELL_WIDTH: usize = 3;

/// A row and a column.
pub type Cell = (usize, usize);

/// What a panel draws besides its cells' values. By default it is nothing.
#[derive(Debug, Clone, Copy, Default)]
pub struct Style {
    /// Lines divide the board into square boxes that have this many cells along a side.
    pub box_size: Option<usize>,
    /// The number that stands for an empty cell, and is drawn as a dot.
    pub empty_cell: Option<i64>,
}

/// One board and its title.
pub struct Panel {
    pub title: Line,
    /// The rows, which may differ in length.
    pub rows: Vec<Vec<Value>>,
    pub marks: HashMap<Cell, Highlight>,
    pub style: Style,
}

/// The part of a board that is drawn.
struct Window {
    rows: Range<usize>,
    cols: Range<usize>,
}

/// The cells of a rectangle, in reading order.
pub fn cells(rows: Range<usize>, cols: Range<usize>) -> impl Iterator<Item = Cell> {
    rows.flat_map(move |row| cols.clone().map(move |col| (row, col)))
}

impl Panel {
    pub fn new(title: &str, rows: Vec<Vec<Value>>) -> Self {
        let title = Line::of(title, Tone::Strong);
        Self { title, rows, marks: HashMap::new(), style: Style::default() }
    }

    pub fn of(title: &str, board: &Value) -> Self {
        Self::new(title, board.items().iter().map(|row| row.parts().into_owned()).collect())
    }

    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn get(&self, (row, col): Cell) -> Option<&Value> {
        self.rows.get(row)?.get(col)
    }

    fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The length of the longest row.
    fn col_count(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn label(&self, cell: Cell) -> String {
        match self.get(cell) {
            None => String::new(),
            Some(Value::Int(number)) if self.style.empty_cell == Some(*number) => ".".to_owned(),
            Some(Value::Char(' ')) => "␣".to_owned(),
            Some(Value::Char(character)) => clip(&character.to_string(), 8),
            Some(other) => clip(&other.excerpt(20), 20),
        }
    }

    fn window(&self, (row, col): Cell, max_rows: usize, max_cols: usize) -> Window {
        Window {
            rows: range_around(row, max_rows, self.row_count()),
            cols: range_around(col, max_cols, self.col_count()),
        }
    }

    /// The title, the numbers of the columns, and then the rows.
    fn draw(&self, window: &Window, colour: bool) -> Vec<Line> {
        let label_width = self.label_width(window);
        let number_width = digits_of_last(&window.rows);
        let no_number = Line::default().pad_to(number_width + 1);
        let column_number =
            |col: usize| Line::of(&format!("{col:>0$} ", label_width + 1), Tone::Faint);
        let rule = |_| Line::of(&"─".repeat(label_width + 2), Tone::Faint);

        let mut lines = vec![
            Line::default().pad_to(number_width + 2).join(self.title.clone()),
            no_number.clone().join(self.draw_row(window, " ", column_number)),
        ];
        for row in window.rows.clone() {
            if self.starts_box(row, &window.rows) {
                lines.push(no_number.clone().join(self.draw_row(window, "┼", rule)));
            }
            let number = Line::of(&format!("{row:>number_width$}"), Tone::Faint);
            let cell = |col| self.draw_cell((row, col), label_width, colour);
            lines.push(number.pad_to(number_width + 1).join(self.draw_row(window, "│", cell)));
        }
        lines
    }

    /// The width that suits every label in the window, and leaves room for the columns' numbers.
    fn label_width(&self, window: &Window) -> usize {
        let shown = cells(window.rows.clone(), window.cols.clone());
        let widest = shown.map(|cell| self.label(cell).width()).max().unwrap_or(1);
        // A column's number may also use the place of the opening mark.
        let for_numbers = digits_of_last(&window.cols) - 1;
        widest.max(for_numbers).max(1)
    }

    /// Whether a line between boxes comes before this row or column. The first in view has none.
    fn starts_box(&self, index: usize, shown: &Range<usize>) -> bool {
        index > shown.start && self.style.box_size.is_some_and(|size| index.is_multiple_of(size))
    }

    /// Joins what `draw_column` gives for each column in view, with `separator` between boxes.
    fn draw_row(
        &self,
        window: &Window,
        separator: &str,
        draw_column: impl Fn(usize) -> Line,
    ) -> Line {
        let mut line = Line::default();
        for col in window.cols.clone() {
            if self.starts_box(col, &window.cols) {
                line.push(separator, Tone::Faint);
            }
            line = line.join(draw_column(col));
        }
        line
    }

    fn draw_cell(&self, cell: Cell, label_width: usize, colour: bool) -> Line {
        let label = self.label(cell);
        let label = if label.is_empty() { " " } else { &label };
        let text = match self.marks.get(&cell) {
            None if label == "." => Line::of(" . ", Tone::Faint),
            None => Line::of(&format!(" {label} "), Tone::Plain),
            Some(mark) => mark.around(label, colour),
        };
        Line::default().pad_to(label_width.saturating_sub(label.width())).join(text)
    }
}

/// Up to `length` indices below `total`, with `centre` as near to their middle as it can be.
pub fn range_around(centre: usize, length: usize, total: usize) -> Range<usize> {
    let last_start = total.saturating_sub(length);
    let start = centre.saturating_sub(length / 2).min(last_start);
    start..total.min(start + length)
}

/// How many digits the last index of a range has.
fn digits_of_last(range: &Range<usize>) -> usize {
    range.end.saturating_sub(1).to_string().len()
}

/// Draws the panels, whole where they fit and otherwise around `focus`.
pub fn draw(canvas: &mut Canvas, panels: &[Panel], focus: Cell) {
    let largest = panels.iter().max_by_key(|panel| (panel.row_count(), panel.col_count()));
    let Some(largest) = largest else { return };
    let rows = largest.row_count();
    let cols = panels.iter().map(Panel::col_count).max().unwrap_or(0);
    let max_rows = if rows <= MAX_ROWS { rows } else { WINDOW_ROWS };
    let view = View { panels, focus, max_rows, room: canvas.room(), colour: canvas.colour };

    let is_whole = rows <= MAX_ROWS && cols <= view.column_limit() && view.fits(cols, 1);
    let max_cols = if is_whole { cols } else { view.window_columns(cols) };
    canvas.columns(view.blocks(max_cols));
    if max_rows < rows || max_cols < cols {
        let caption = caption(largest, &largest.window(focus, max_rows, max_cols));
        canvas.gap();
        canvas.wrap(Line::of(&caption, Tone::Faint), 0);
    }
}

/// All that decides how panels are drawn, except for how many of their columns are shown.
struct View<'a> {
    panels: &'a [Panel],
    focus: Cell,
    max_rows: usize,
    room: usize,
    colour: bool,
}

impl View<'_> {
    /// Each panel's lines.
    fn blocks(&self, max_cols: usize) -> Vec<Vec<Line>> {
        let draw = |panel: &Panel| {
            panel.draw(&panel.window(self.focus, self.max_rows, max_cols), self.colour)
        };
        self.panels.iter().map(draw).collect()
    }

    /// No more columns than this can fit, however narrow their cells are.
    fn column_limit(&self) -> usize {
        self.room / MIN_CELL_WIDTH
    }

    /// Whether there is room for `per_row` panels side by side, each with `max_cols` columns.
    fn fits(&self, max_cols: usize, per_row: usize) -> bool {
        // The title is left out: a long one is no reason to show fewer columns.
        let width = |block: &Vec<Line>| block_width(&block[1..]) + Canvas::GUTTER;
        let row_fits =
            |row: &[Vec<Line>]| row.iter().map(width).sum::<usize>() <= self.room + Canvas::GUTTER;
        self.blocks(max_cols).rchunks(per_row).all(row_fits)
    }

    /// How many of `cols` columns a window shows. As many panels as possible stand side by side,
    /// provided that each still shows enough columns.
    fn window_columns(&self, cols: usize) -> usize {
        let limit = cols.min(self.column_limit());
        let most_that_fit = |per_row| (1..=limit).rev().find(|&shown| self.fits(shown, per_row));
        for per_row in (2..=self.panels.len()).rev() {
            if let Some(shown) = most_that_fit(per_row)
                && shown >= MIN_COLUMNS.min(cols)
            {
                return shown;
            }
        }
        most_that_fit(1).unwrap_or(1)
    }
}

fn caption(panel: &Panel, window: &Window) -> String {
    let span = |range: &Range<usize>| format!("{}–{}", range.start, range.end.saturating_sub(1));
    format!(
        "Showing rows {} and columns {} of {}×{}.",
        span(&window.rows),
        span(&window.cols),
        panel.row_count(),
        panel.col_count()
    )
}
