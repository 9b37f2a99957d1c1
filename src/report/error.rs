//! An error, with the line that it is about and its fix.

use super::layout::{Canvas, Line, Tone};
use crate::diagnostic::{Diagnostic, Place};

pub fn draw(canvas: &mut Canvas, error: &Diagnostic) {
    let (first, rest) = error.message.split_once('\n').unwrap_or((&error.message, ""));
    canvas.line(Line::of("error: ", Tone::Bad).add(first, Tone::Strong));
    canvas.margin = 2;
    canvas.excerpt(rest);
    if let Some(place) = &error.place {
        draw_place(canvas, place);
    }
    if let Some(help) = &error.help {
        for (at, line) in help.lines().enumerate() {
            let label = if at == 0 { "help: " } else { "      " };
            canvas.line(Line::of(label, Tone::Accent).add(line, Tone::Plain));
        }
    }
    canvas.margin = 0;
}

/// Names the place, and quotes its line with the faulty part underlined.
fn draw_place(canvas: &mut Canvas, place: &Place) {
    let location = format!("{}:{}:{}", place.file, place.line, place.column);
    canvas.line(Line::of("--> ", Tone::Accent).add(&location, Tone::Plain));
    let before =
        Line::of(&format!("{} | ", place.line), Tone::Accent).add(&place.before, Tone::Plain);
    let marked = Line::of(&place.marked, Tone::Plain);
    let carets = "^".repeat(marked.width().max(1));
    let underline = Line::default().pad_to(before.width()).add(&carets, Tone::Bad);
    canvas.line(before.join(marked).add(&place.after, Tone::Plain));
    canvas.line(underline);
}
