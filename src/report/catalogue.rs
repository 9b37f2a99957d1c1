//! The list of problems, and one problem's statement, for the terminal.

use super::illustration::verbatim;
use super::layout::{Canvas, Line, Tone, clip};
pub use super::markdown::without_spoilers;
use super::markdown::{self, Medium};
use super::{NextCommands, nodes};
use crate::diagnostic::text::{count, grouped, single_line};
use crate::problem::Problem;

/// Longer lines of prose are hard to read, however wide the terminal is.
const MAX_PROSE_WIDTH: usize = 100;
/// With the mark of a comment in front, this makes 80 columns.
const COMMENT_WIDTH: usize = 77;
/// A title says little that the slug does not, so the list drops it to leave the tags this much.
const MIN_TAGS_WIDTH: usize = 24;
/// A longer alias, such as LeetCode's slug, would take the titles' room in the list.
const MAX_LISTED_ALIAS: usize = 8;

/// The columns of the list are the slug, the aliases, the difficulty, the title and the tags.
const COLUMN_TONES: [Tone; 5] = [Tone::Strong, Tone::Faint, Tone::Plain, Tone::Plain, Tone::Faint];
const TITLE_COLUMN: usize = 3;
const TAGS_COLUMN: usize = 4;
/// A column is left out rather than cut to fewer characters than this.
const MIN_CLIPPED_WIDTH: usize = 8;

/// As much of a problem as the reader asked for.
pub struct ShownParts {
    /// The statement, in Markdown.
    pub statement: String,
    /// How many hints are shown.
    pub hints: usize,
    /// The name and the text of the reference, and then of the other files of its page.
    pub solution: Vec<(String, String)>,
}

/// The first alias, and the others that are short. `show` has them all.
fn short_aliases(problem: &Problem) -> String {
    let first = problem.aliases.iter().take(1);
    let others = problem.aliases.iter().skip(1).filter(|alias| alias.len() <= MAX_LISTED_ALIAS);
    first.chain(others).map(String::as_str).collect::<Vec<_>>().join(",")
}

fn list_row(problem: &Problem) -> [String; 5] {
    [
        problem.slug().to_owned(),
        short_aliases(problem),
        problem.difficulty.clone().unwrap_or_default(),
        problem.title.clone(),
        problem.tags.join(", "),
    ]
}

/// The width of each column of the list, which is 0 for one that is left out.
fn column_widths(rows: &[[String; 5]], room: usize) -> [usize; 5] {
    let mut widths = [0; 5];
    for row in rows {
        for (width, text) in widths.iter_mut().zip(row) {
            *width = Line::of(text, Tone::Plain).width().max(*width);
        }
    }
    let before_tags: usize = widths[..TAGS_COLUMN].iter().map(|width| width + 2).sum();
    if before_tags + widths[TAGS_COLUMN].min(MIN_TAGS_WIDTH) > room {
        widths[TITLE_COLUMN] = 0;
    }
    widths
}

pub fn list(canvas: &mut Canvas, problems: &[Problem]) {
    let rows: Vec<[String; 5]> = problems.iter().map(list_row).collect();
    let widths = column_widths(&rows, canvas.room());
    for row in &rows {
        let mut line = Line::default();
        for (column, text) in row.iter().enumerate() {
            let width = widths[column];
            let room = canvas.room().saturating_sub(line.width());
            if width > 0 && room >= width.min(MIN_CLIPPED_WIDTH) {
                let cell = Line::of(&clip(text, room), COLUMN_TONES[column]);
                line = line.join(cell.pad_to(width + 2));
            }
        }
        canvas.line(line);
    }
}

/// A problem's title, limits and statement, as the text of a comment.
pub fn as_comment(problem: &Problem, statement: &str) -> String {
    let mut canvas = Canvas::new(COMMENT_WIDTH, false);
    draw_title(&mut canvas, problem);
    draw_limits(&mut canvas, problem);
    markdown::render(&mut canvas, statement, Medium::Comment);
    canvas.take_text()
}

pub fn show(canvas: &mut Canvas, problem: &Problem, reading: &ShownParts, steps: NextCommands) {
    canvas.width = canvas.width.min(MAX_PROSE_WIDTH);
    draw_title(canvas, problem);
    canvas.gap();
    for function in problem.kind.functions() {
        canvas.wrap(Line::of(&function.to_string(), Tone::Accent), 4);
    }
    draw_limits(canvas, problem);
    let medium = if nodes::are_in(problem) { Medium::TerminalUnframed } else { Medium::Terminal };
    markdown::render(canvas, &reading.statement, medium);
    draw_hints(canvas, problem, reading.hints);
    for (name, text) in &reading.solution {
        canvas.gap();
        canvas.line(Line::of(name, Tone::Strong));
        canvas.gap();
        verbatim(canvas, text.trim_end());
    }
    if reading.solution.is_empty() {
        canvas.gap();
        next_steps(steps, problem, reading.hints).draw(canvas);
    }
}

fn draw_title(canvas: &mut Canvas, problem: &Problem) {
    let mut facts = vec![problem.slug()];
    facts.extend(problem.aliases.iter().map(String::as_str));
    facts.extend(problem.difficulty.as_deref());
    let facts = format!("  ({})", facts.join(", "));
    canvas.wrap(Line::of(&problem.title, Tone::Strong).add(&facts, Tone::Faint), 2);
}

fn draw_limits(canvas: &mut Canvas, problem: &Problem) {
    let time = grouped(problem.limits.time_ms);
    let scope = if problem.kind.is_page() { "for each step" } else { "for compiled code" };
    let memory = grouped(problem.limits.memory_mb);
    let limits = format!("{time} ms {scope} and {memory} MB, per case");
    canvas.wrap(Line::of(&limits, Tone::Faint), 0);
    canvas.gap();
}

fn draw_hints(canvas: &mut Canvas, problem: &Problem, wanted: usize) {
    let total = problem.hints.len();
    for (number, hint) in (1..).zip(&problem.hints).take(wanted) {
        let label = Line::of(&format!("Hint {number} of {total}: "), Tone::Warning);
        canvas.gap();
        canvas.wrap(label.add(&single_line(hint), Tone::Plain), 2);
    }
    if wanted > total {
        let hints =
            if total == 0 { "no hints".to_owned() } else { count(total, "hint") + " in all" };
        canvas.gap();
        canvas.wrap(Line::of(&format!("This problem has {hints}."), Tone::Warning), 0);
    }
}

/// Offers a way to begin, and the next larger piece of help for a reader who is stuck.
fn next_steps(mut steps: NextCommands, problem: &Problem, hints_shown: usize) -> NextCommands {
    let slug = problem.slug();
    if hints_shown == 0 {
        let language = if problem.kind.is_page() { "html" } else { "python" };
        steps.add(&["start", slug, "--lang", language], "writes a starter");
    }
    if hints_shown < problem.hints.len() {
        let next_hint = hints_shown + 1;
        let mut arguments = vec!["show", slug];
        arguments.extend(std::iter::repeat_n("--hint", next_hint));
        steps.add(&arguments, &format!("gives hint {next_hint} of {}", problem.hints.len()));
    } else if hints_shown > 0 {
        steps.add(&["show", slug, "--pattern"], "explains the approach");
        steps.add(&["show", slug, "--solution"], "adds the reference");
    }
    steps
}
