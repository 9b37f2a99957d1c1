//! The list of problems, and one problem's statement, for the terminal.

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::layout::{Line, Page, Tone, clip};
use crate::diagnostic::text::grouped;
use crate::problem::Problem;

/// The sections of a statement that give the approach away.
const SPOILERS: [&str; 2] = ["pattern", "pitfalls"];

/// As much of a problem as the reader asked for.
pub struct Reading {
    /// Markdown.
    pub statement: String,
    pub hints: usize,
    pub solution: Option<String>,
}

/// A statement without the sections that give the approach away.
pub fn without_spoilers(statement: &str) -> String {
    let mut hidden = false;
    let shown = statement.split_inclusive('\n').filter(|line| {
        if let Some(heading) = line.strip_prefix("## ") {
            hidden = SPOILERS.iter().any(|spoiler| heading.to_lowercase().starts_with(spoiler));
        }
        !hidden
    });
    shown.collect()
}

pub fn list(page: &mut Page, problems: &[Problem]) {
    let cells = |problem: &Problem| {
        let difficulty = problem.difficulty.clone().unwrap_or_default();
        [
            problem.slug().to_owned(),
            problem.aliases.join(","),
            difficulty,
            problem.title.clone(),
            problem.tags.join(", "),
        ]
    };
    let rows: Vec<[String; 5]> = problems.iter().map(cells).collect();
    let widths: Vec<usize> = (0..5)
        .map(|at| rows.iter().map(|row| Line::of(&row[at], Tone::Plain).width()).max().unwrap_or(0))
        .collect();
    for row in &rows {
        let mut line = Line::default();
        for ((text, width), tone) in row.iter().zip(&widths).zip([
            Tone::Strong,
            Tone::Faint,
            Tone::Plain,
            Tone::Plain,
            Tone::Faint,
        ]) {
            let room = page.room().saturating_sub(line.width());
            if room >= 8.min(*width) {
                line = line.join(Line::of(&clip(text, room), tone).pad_to(width + 2));
            }
        }
        page.line(line);
    }
}

pub fn show(page: &mut Page, problem: &Problem, reading: &Reading) {
    let facts = [problem.slug()]
        .into_iter()
        .chain(problem.aliases.iter().chain(&problem.difficulty).map(String::as_str));
    page.wrap(
        Line::of(&problem.title, Tone::Strong)
            .add(&format!("  ({})", facts.collect::<Vec<_>>().join(", ")), Tone::Faint),
        2,
    );
    page.gap();
    problem
        .interface
        .functions()
        .filter(|_| problem.page.is_none())
        .for_each(|function| page.wrap(Line::of(&function.to_string(), Tone::Accent), 4));
    let limits = format!(
        "{} ms {} and {} MB, per case",
        grouped(problem.limits.time_ms),
        if problem.page.is_some() { "for each step" } else { "for compiled code" },
        grouped(problem.limits.memory_mb)
    );
    page.wrap(Line::of(&limits, Tone::Faint), 0);
    page.gap();
    markdown(page, &reading.statement);
    for (number, hint) in (1..).zip(&problem.hints).take(reading.hints) {
        page.gap();
        page.wrap(
            Line::of(&format!("Hint {number} of {}: ", problem.hints.len()), Tone::Warning)
                .add(&hint.replace('\n', " "), Tone::Plain),
            2,
        );
    }
    if let Some(solution) = &reading.solution {
        page.gap();
        page.quote(solution, usize::MAX / 2, 400);
    }
}

fn markdown(page: &mut Page, text: &str) {
    let (mut line, mut tone) = (Line::default(), Tone::Plain);
    // The next number of each open list, if it is numbered.
    let mut lists: Vec<Option<u64>> = Vec::new();
    let (mut in_code, mut in_title) = (false, false);
    let flush = |page: &mut Page, line: &mut Line, depth: usize| {
        if line.width() > 0 {
            page.wrap(std::mem::take(line), depth * 2);
        }
    };
    for event in Parser::new(text) {
        match event {
            // The title has been printed already.
            Event::Start(Tag::Heading { level: pulldown_cmark::HeadingLevel::H1, .. }) => {
                in_title = true
            }
            Event::End(TagEnd::Heading(_)) if in_title => in_title = false,
            _ if in_title => {}
            Event::Start(Tag::Heading { .. } | Tag::Strong | Tag::Emphasis) => tone = Tone::Strong,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => tone = Tone::Plain,
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::Start(Tag::List(first)) => {
                flush(page, &mut line, lists.len());
                lists.push(first);
            }
            Event::Start(Tag::Item) => {
                let bullet = match lists.last_mut() {
                    Some(Some(next)) => format!("{}. ", std::mem::replace(next, *next + 1)),
                    _ => "• ".to_owned(),
                };
                line = Line::default()
                    .pad_to(2 * lists.len().saturating_sub(1))
                    .add(&bullet, Tone::Faint);
            }
            Event::End(TagEnd::Item) | Event::HardBreak => flush(page, &mut line, lists.len()),
            Event::End(
                end
                @ (TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::CodeBlock | TagEnd::List(_)),
            ) => {
                flush(page, &mut line, lists.len());
                if matches!(end, TagEnd::List(_)) {
                    lists.pop();
                }
                (tone, in_code) = (Tone::Plain, false);
                page.gap();
            }
            Event::Text(text) if in_code => text
                .lines()
                .for_each(|code| page.line(Line::of("    ", Tone::Plain).add(code, Tone::Plain))),
            Event::Text(text) | Event::InlineHtml(text) | Event::Html(text) => {
                line = line.add(text.trim_end_matches('\n'), tone)
            }
            Event::Code(code) if page.colour => line = line.add(&code, Tone::Accent),
            Event::Code(code) => line = line.add(&format!("`{code}`"), tone),
            Event::SoftBreak => line = line.add(" ", tone),
            _ => {}
        }
    }
    flush(page, &mut line, 0);
}
