//! The end of a text report on several solutions.

use std::time::Duration;

use super::{Canvas, Row, table};
use crate::diagnostic::text::count;

/// Above a table, only so many failures are drawn in full.
pub const MAX_DRAWN: usize = 10;

/// Draws the table of all the `rows`, and their tally. `noun` is what each of them is.
pub fn with_table(canvas: &mut Canvas, rows: &[Row], noun: &str, elapsed: Duration) {
    let failures = rows.iter().filter(|row| row.verdict.is_failure()).count();
    if failures > MAX_DRAWN {
        let more = count(failures - MAX_DRAWN, "more failure");
        canvas.say(&format!("Not drawn: {more}. Judge a file alone to see its board."));
        canvas.gap();
    }
    table::draw(canvas, rows);
    table::summary(canvas, rows, noun, elapsed);
}

/// Draws only the tally, for `rows` that have each had a headline.
pub fn below_headlines(canvas: &mut Canvas, rows: &[Row], noun: &str, elapsed: Duration) {
    if rows.last().is_some_and(|last| !last.verdict.is_failure()) {
        canvas.say("");
    }
    table::summary(canvas, rows, noun, elapsed);
}
