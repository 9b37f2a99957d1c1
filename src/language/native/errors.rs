//! A compiler's errors, without the judge's part in them.

use std::path::Path;

use super::GLUE;
use super::files::{FOLDER, same_place};
use crate::language::job::Job;
use crate::language::syntax::Code;

/// A line of the compiler's with one of these holds the place that it names responsible.
const SIGNS_OF_BLAME: [&str; 3] = ["error: ", "required from", "requested here"];

/// The errors about the user's files. If all errors are about the glue, the signature does not fit.
pub fn explain(words: &str, job: &Job<'_>, driver: &Path) -> String {
    let name = job.file_name();
    if let Some(complaint) = linker_complaint(words) {
        return format!("{name}: error: {complaint}");
    }
    let theirs = with_own_paths(&without_ours(words, &driver.to_string_lossy()), job);
    let code = job.source.parse();
    let unclosed = last_unclosed_bracket(&code);
    // Clang notices an open brace on the line that includes the glue.
    let is_misplaced = unclosed.is_some() && theirs.contains(GLUE);
    let is_blamed = !is_misplaced && theirs.lines().any(|line| blames_own_file(line, job));
    let complaint = match first_line_from(words, "error: ") {
        Some(complaint) if !is_blamed => complaint,
        _ => return theirs.replace("gridjudge_main", "main"),
    };
    if let Some(at) = unclosed {
        return format!(
            "{name}:{}: error: this `{}` is never closed",
            code.line(at),
            code.word(at)
        );
    }
    let complaint = complaint.replace("gridjudge_", "").replace("gridjudge::", "");
    format!("{}\n{complaint}", job.misfit(job.interface.entry()))
}

/// The first line of `words` that has `sign`, from that sign on.
fn first_line_from<'w>(words: &'w str, sign: &str) -> Option<&'w str> {
    words.lines().find_map(|line| Some(&line[line.find(sign)?..]))
}

fn linker_complaint(words: &str) -> Option<&str> {
    if let Some(undefined) = first_line_from(words, "undefined reference") {
        return Some(undefined);
    }
    // What follows the name is about object files that the user has never seen.
    first_line_from(words, "multiple definition")?.split(';').next()
}

/// `words` with each of the user's files called by its path from the solution's folder.
fn with_own_paths(words: &str, job: &Job<'_>) -> String {
    let words = words.replace(&format!("{FOLDER}./"), "").replace(FOLDER, "");
    match job.debugged.and_then(|path| Path::new(path).parent()) {
        Some(folder) => words.replace(&format!("{}/", folder.display()), ""),
        None => words,
    }
}

fn last_unclosed_bracket(code: &Code<'_>) -> Option<usize> {
    let end = code.tokens.len();
    (0..end).rfind(|&at| matches!(code.word(at), "{" | "(") && code.partner(at) == end)
}

/// Whether `line` finds fault with the solution or one of its helper files.
fn blames_own_file(line: &str, job: &Job<'_>) -> bool {
    let file = line.split(':').next().unwrap_or_default();
    let is_at = |path: &str| same_place(Path::new(file), Path::new(path));
    let is_own =
        file == job.file_name() || job.helpers.files.iter().any(|helper| is_at(&helper.path));
    is_own && SIGNS_OF_BLAME.iter().any(|sign| line.contains(sign))
}

/// `words` without what they say about the glue, the driver in the folder `driver`, and our flags.
fn without_ours(words: &str, driver: &str) -> String {
    let mut kept = Vec::new();
    // The lines that quote source are kept or dropped with the line that names their place.
    let mut is_keeping = true;
    for line in words.lines() {
        let traces_include =
            line.starts_with("In file included") || line.trim_start().starts_with("from ");
        let names_place = !line.starts_with(' ') && line.contains(": ");
        // GCC puts this heading, with no file's name, before its note on our flags.
        if traces_include || line == "At top level:" {
            is_keeping = false;
        } else if names_place {
            let is_about_flags = line.starts_with("cc1: note");
            is_keeping = !is_about_flags && !line.contains(GLUE) && !line.contains(driver);
        }
        if is_keeping {
            kept.push(line);
        }
    }
    kept.join("\n")
}
