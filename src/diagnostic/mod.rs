//! Errors that say where the fault is and how to mend it.
//!
//! An error means that the judge, a problem or the machine is broken. A failing solution is never
//! an error; it is a verdict.

pub mod text;

use std::fmt::{self, Display};
use std::ops::Range;
use std::path::Path;

/// A name is suggested only if its Jaro-Winkler similarity to the typed one is above this.
const MIN_SIMILARITY: f64 = 0.8;

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub message: String,
    pub place: Option<Box<Place>>,
    pub help: Option<String>,
}

/// A stretch of one line of a file.
#[derive(Debug, Clone)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub column: usize,
    /// The line in three parts, each cut short enough to print: a pasted board is one huge line.
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Diagnostic {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), place: None, help: None }
    }

    pub fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    /// Points at the bytes `span` of `source`, which is the text of `file`.
    pub fn at(mut self, file: &str, source: &str, span: Range<usize>) -> Self {
        let start = char_boundary_up_to(source, span.start.min(source.len()));
        let line_start = source[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let line_end = source[start..].find('\n').map_or(source.len(), |length| start + length);
        let end = char_boundary_up_to(source, span.end.clamp(start, line_end));
        let before = &source[line_start..start];
        self.place = Some(Box::new(Place {
            file: file.to_owned(),
            line: source[..start].matches('\n').count() + 1,
            column: before.chars().count() + 1,
            before: text::tail(before, 32),
            marked: text::head(&source[start..end], 56),
            after: text::head(&source[end..line_end], 24),
        }));
        self
    }

    /// The same error, for a text that stands so many `lines` down in its file.
    pub fn moved_down(mut self, lines: usize) -> Self {
        if let Some(place) = &mut self.place {
            place.line += lines;
        }
        self
    }

    /// Says what was being done when the error arose.
    pub fn context(mut self, context: impl Display) -> Self {
        self.message = format!("{context}: {}", self.message);
        self
    }
}

/// The last offset, up to `offset`, that is not in the middle of a character.
fn char_boundary_up_to(text: &str, offset: usize) -> usize {
    (0..=offset).rfind(|&candidate| text.is_char_boundary(candidate)).unwrap_or(0)
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{}:{}: ", place.file, place.line)?;
        }
        f.write_str(&self.message)?;
        if let Some(help) = &self.help {
            write!(f, "\n{help}")?;
        }
        Ok(())
    }
}

/// Turns the system's errors into diagnostics.
pub trait OrFail<T> {
    /// `action` completes the words "cannot …".
    fn cannot(self, action: &str) -> Result<T>;
    fn cannot_at(self, action: &str, path: &Path) -> Result<T>;
}

impl<T, E: Display> OrFail<T> for std::result::Result<T, E> {
    fn cannot(self, action: &str) -> Result<T> {
        self.map_err(|error| Diagnostic::new(format!("cannot {action}: {error}")))
    }

    fn cannot_at(self, action: &str, path: &Path) -> Result<T> {
        self.map_err(|error| {
            Diagnostic::new(format!("cannot {action} {}: {error}", text::short_path(path)))
        })
    }
}

/// The fix for a name that is not among `known`: the one that was likely meant, or all of them.
pub fn suggest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    match closest(typed, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "remove it".to_owned(),
        None => format!("use one of `{}`", known.join("`, `")),
    }
}

/// The name in `known` that `typed` is most likely a misspelling of.
pub fn closest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = text::head(typed, 80).to_lowercase();
    known
        .into_iter()
        .map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name))
        .filter(|&(similarity, _)| similarity > MIN_SIMILARITY)
        .max_by(|(left, _), (right, _)| left.total_cmp(right))
        .map(|(_, name)| name)
}
