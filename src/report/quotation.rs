//! Quoting the lines of a solution: those around a faulty one, and those that a repair changes.

use similar::{ChangeTag, group_diff_ops};

use super::layout::{Canvas, Line, Tone, clip};
use crate::differences;
use crate::judge::{Location, Repair};

/// So many lines are shown on each side of a faulty or a changed one.
const CONTEXT_LINES: usize = 2;

/// A faulty or a changed line is cut only at this width, however narrow the terminal is.
const MAX_MARKED_WIDTH: usize = 400;
const MIN_CODE_WIDTH: usize = 8;

/// Draws the lines of `text` around the one at `location`.
pub fn excerpt(canvas: &mut Canvas, location: &Location, text: &str) {
    let place = format!("{}:{}", location.file, location.line);
    canvas.line(Line::of("--> ", Tone::Accent).add(&place, Tone::Plain));
    let first = location.line.saturating_sub(CONTEXT_LINES).max(1);
    let last = location.line + CONTEXT_LINES;
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|(number, _)| (first..=last).contains(number)).collect();
    let rows = lines.iter().map(|&(number, code)| {
        let (sign, tone) =
            if number == location.line { (">", Tone::Bad) } else { (" ", Tone::Faint) };
        QuotedLine { sign, number: Some(number), code, tone }
    });
    draw_rows(canvas, &rows.collect::<Vec<_>>());
}

/// Draws the lines that `repair` takes out and puts in.
pub fn diff(canvas: &mut Canvas, repair: &Repair) {
    let [before, after] = [&repair.before, &repair.after].map(|text| differences::lines(text));
    let groups = group_diff_ops(differences::between(&before, &after), CONTEXT_LINES);
    for (at, group) in groups.iter().enumerate() {
        if at > 0 {
            canvas.line(Line::of("⋮", Tone::Faint));
        }
        let changes = group.iter().flat_map(|stretch| stretch.iter_changes(&before, &after));
        let rows = changes.map(|change| {
            let (sign, tone) = match change.tag() {
                ChangeTag::Equal => (" ", Tone::Faint),
                ChangeTag::Delete => ("-", Tone::Bad),
                ChangeTag::Insert => ("+", Tone::Good),
            };
            QuotedLine {
                sign,
                number: change.old_index().map(|index| index + 1),
                code: change.value().trim_end(),
                tone,
            }
        });
        draw_rows(canvas, &rows.collect::<Vec<_>>());
    }
}

/// One quoted line of a file.
struct QuotedLine<'a> {
    sign: &'static str,
    number: Option<usize>,
    code: &'a str,
    tone: Tone,
}

/// Draws lines without the indentation that they share. Those that are there for context are cut to
/// fit the canvas.
fn draw_rows(canvas: &mut Canvas, rows: &[QuotedLine<'_>]) {
    let indentation =
        |row: &QuotedLine<'_>| row.code.len() - row.code.trim_start_matches([' ', '\t']).len();
    let with_code = rows.iter().filter(|row| !row.code.trim().is_empty());
    let shared = with_code.map(indentation).min().unwrap_or(0);
    let width = rows.iter().filter_map(|row| row.number).max().unwrap_or(0).to_string().len();
    for row in rows {
        let number = row.number.map(|number| number.to_string()).unwrap_or_default();
        let margin = Line::of(&format!("{} {number:>width$} | ", row.sign), row.tone);
        let is_context = row.tone == Tone::Faint;
        let room_left = canvas.room().saturating_sub(margin.width()).max(MIN_CODE_WIDTH);
        let room = if is_context { room_left } else { MAX_MARKED_WIDTH };
        let tone = if is_context { Tone::Plain } else { row.tone };
        let code = clip(row.code.get(shared..).unwrap_or_default(), room);
        canvas.line(margin.add(&code, tone));
    }
}
