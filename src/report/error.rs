//! An error, with the line that it is about and its fix.

use super::layout::{Line, Page, Tone};
use crate::diagnostic::Diagnostic;

pub fn draw(page: &mut Page, error: &Diagnostic) {
    let (first, rest) = error.message.split_once('\n').unwrap_or((&error.message, ""));
    page.line(Line::of("error: ", Tone::Bad).add(first, Tone::Strong));
    page.margin = 2;
    page.excerpt(rest);
    if let Some(place) = &error.place {
        page.line(
            Line::of("--> ", Tone::Accent)
                .add(&format!("{}:{}:{}", place.file, place.line, place.column), Tone::Plain),
        );
        let before =
            Line::of(&format!("{} | ", place.line), Tone::Accent).add(&place.before, Tone::Plain);
        let marked = Line::of(&place.marked, Tone::Plain);
        let underline = Line::default()
            .pad_to(before.width())
            .add(&"^".repeat(marked.width().max(1)), Tone::Bad);
        page.line(before.join(marked).add(&place.after, Tone::Plain));
        page.line(underline);
    }
    if let Some(help) = &error.help {
        page.line(Line::of("help: ", Tone::Accent).add(help, Tone::Plain));
    }
    page.margin = 0;
}
