//! The line that a failure points to, the evidence for it, and the edit that mends it.

use std::path::Path;
use std::time::Duration;

/// A place in a solution's files.
#[derive(Debug, Clone)]
pub struct Location {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub evidence: Evidence,
    /// The whole file, if the report is to quote the line.
    pub text: Option<String>,
}

/// Why a line is pointed to.
#[derive(Debug, Clone)]
pub enum Evidence {
    CompileError,
    Crash,
    /// The memory that is declared here is read before it is set.
    UnsetMemory,
    /// This is the only variable that can keep something from one call to the next.
    SharedState {
        name: String,
    },
    /// The loop that starts here is never left.
    EndlessLoop,
    /// The call here is made again and again, ever deeper.
    EndlessRecursion,
    /// This share of the time is spent here.
    Hottest {
        share: f64,
    },
    /// An edit here passes so many stored cases and generated inputs, which is all that were run.
    Edit {
        is_insertion: bool,
        other_lines: Vec<usize>,
        cases: usize,
        generated: usize,
    },
    /// An edit here mends so many of the failing inputs, and spoils none of the passing ones.
    PartialEdit {
        mended: usize,
        failing: usize,
    },
    /// Every failing input runs this line, and no passing one does.
    Coverage {
        failing: usize,
        passing: usize,
    },
}

/// A solution, and the same with its fault mended.
#[derive(Debug, Clone)]
pub struct Repair {
    pub line: usize,
    pub before: String,
    pub after: String,
}

/// Why the search for a repair gave none.
#[derive(Debug, Clone, Copy)]
pub enum WhyNoRepair {
    /// So many edits were tried.
    NoneFound {
        edits: usize,
        is_out_of_time: bool,
    },
    NoSource,
    NoReference,
    NotRepeatable,
    NotEditable,
}

/// The time of a solution at one size.
#[derive(Debug, Clone)]
pub struct Timed {
    /// The size in words.
    pub size: String,
    pub cells: usize,
    pub time: Duration,
    /// Whether the call was stopped at that time.
    pub is_cut_off: bool,
}

impl Location {
    /// The start of a line of the file called `file`, whose text is `text`.
    pub fn of_line(file: &str, text: &str, line: usize, evidence: Evidence) -> Self {
        let code = text.lines().nth(line - 1).unwrap_or_default();
        let column = 1 + code.len() - code.trim_start().len();
        Self { file: file.to_owned(), line, column, evidence, text: Some(text.to_owned()) }
    }

    /// The first place that a compiler's or a runtime's `message` names in `solution`, or in a helper
    /// file beside it. An error goes before a warning.
    pub(super) fn in_message(message: &str, solution: &str, evidence: Evidence) -> Option<Self> {
        let errors = message.lines().filter(|line| line.contains("error:"));
        let mut lines = errors.chain(message.lines());
        let (file, line, column) = lines.find_map(|line| place_in(line, solution))?;
        Some(Self { file, line, column, evidence, text: None })
    }
}

/// The first `file:line` or `file:line:column` in `text` that names one of the solution's files.
fn place_in(text: &str, solution: &str) -> Option<(String, usize, usize)> {
    text.match_indices(':').find_map(|(colon, _)| {
        let (line, rest) = leading_number(&text[colon + 1..])?;
        let file = file_before(&text[..colon], solution)?;
        let column = rest.strip_prefix(':').and_then(leading_number);
        Some((file, line, column.map_or(1, |(column, _)| column)))
    })
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - rest.len()].parse().ok()?;
    (number > 0).then_some((number, rest))
}

/// The path of the solution or of the helper file whose name `text` ends with.
fn file_before(text: &str, solution: &str) -> Option<String> {
    let is_apart = |before: &str| before.is_empty() || before.ends_with([' ', '(', '\t']);
    if text.strip_suffix(solution).is_some_and(is_apart) {
        return Some(solution.to_owned());
    }
    let name = Path::new(text.rsplit([' ', '(']).next()?);
    let helper = Path::new(solution).with_file_name(name);
    (name.is_relative() && helper.is_file()).then(|| helper.display().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place(message: &str) -> Option<(usize, usize)> {
        let found = Location::in_message(message, "my (old) a.c", Evidence::Crash)?;
        Some((found.line, found.column))
    }

    #[test]
    fn an_error_in_the_solution_goes_before_a_warning_and_a_library() {
        let message = "my (old) a.c:2:1: warning: unused\n/usr/include/x.h:9:9: error: bad\n\
            my (old) a.c:7:5: error: bad";
        assert_eq!(place(message), Some((7, 5)));
        assert_eq!(place("Error: 3:4\n    at f (my (old) a.c:12)"), Some((12, 1)));
        assert_eq!(place("not-my (old) a.c:12 and my (old) a.c: 3"), None);
    }
}
