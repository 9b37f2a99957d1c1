//! Files that were written for a newer compiler than the one here.

use std::ops::Range;

use crate::language::syntax::Code;

/// Parts of the standard library that came late, and the first GCC that has each.
const LATE: &[(&str, u32)] = &[
    ("ranges", 10),
    ("views", 10),
    ("span", 10),
    ("format", 13),
    ("zip", 13),
    ("enumerate", 13),
    ("adjacent", 13),
    ("pairwise", 13),
    ("chunk", 13),
    ("chunk_by", 13),
    ("slide", 13),
    ("stride", 13),
    ("repeat", 13),
    ("cartesian_product", 13),
    ("join_with", 13),
    ("fold_left", 13),
    ("fold_right", 13),
    ("find_last", 13),
    ("contains", 13),
    ("iota", 13),
    ("to", 14),
    ("print", 14),
    ("println", 14),
    ("generator", 14),
    ("from_range", 15),
    ("append_range", 15),
    ("insert_range", 15),
    ("push_range", 15),
    ("flat_map", 15),
    ("flat_set", 15),
    ("mdspan", 16),
];

/// Names that only the library would have, so that even an unqualified one is a sign.
const UNMISTAKABLE: &[&str] =
    &["ranges", "views", "format", "println", "from_range", "flat_map", "flat_set", "mdspan"];

/// The first GCC that lets a lambda have a `this` parameter.
const GCC_WITH_OBJECT_PARAMETERS: u32 = 14;

/// What the compiler's errors say that it lacks, and the first GCC that has it.
pub fn lacking(errors: &str, code: &Code<'_>) -> Option<(String, u32)> {
    let complaints: Vec<&str> = errors.lines().filter(|line| line.contains("error: ")).collect();
    let refuses_this = |line: &&str| line.contains("'this'") || line.contains("expected parameter");
    if has_object_parameter(code) && complaints.iter().any(refuses_this) {
        return Some(("a `this` parameter".to_owned(), GCC_WITH_OBJECT_PARAMETERS));
    }
    for &(name, gcc) in LATE {
        if complaints.iter().any(|complaint| says_library_lacks(complaint, name)) {
            return Some((format!("`{name}`"), gcc));
        }
    }
    None
}

fn has_object_parameter(code: &Code<'_>) -> bool {
    code.tokens
        .windows(3)
        .any(|run| run[0].text == "(" && run[1].text == "this" && run[2].is_word())
}

/// Whether `complaint` says that the standard library has no header or member called `name`.
fn says_library_lacks(complaint: &str, name: &str) -> bool {
    if complaint.contains(&format!(" {name}: No such file")) {
        return true;
    }
    let signs_of_absence = ["member", "declared", "not found", "not name"];
    let is_absence = signs_of_absence.iter().any(|sign| complaint.contains(sign));
    let is_about_library = complaint.contains("'std")
        || complaint.contains("class std")
        || UNMISTAKABLE.contains(&name);
    complaint.contains(&format!("'{name}'")) && is_absence && is_about_library
}

/// The file with each `auto f = [&](this auto&& self, …)` in the spelling from before C++23, where
/// the lambda is passed to itself. `None` if it has no such lambda.
pub fn without_object_parameters(code: &Code<'_>) -> Option<String> {
    let mut edits = Vec::new();
    for this in (2..code.tokens.len()).filter(|&at| code.word(at) == "this") {
        let open = this - 1;
        let captures = code.partner(this - 2);
        if code.word(open) != "("
            || code.word(this - 2) != "]"
            || !code.tokens.get(this + 1)?.is_word()
        {
            continue;
        }
        let variable = captures.checked_sub(2).filter(|&at| code.word(at + 1) == "=")?;
        let own_name =
            (this..code.tokens.len()).find(|&at| matches!(code.word(at + 1), "," | ")"))?;
        let body = (code.partner(open)..code.tokens.len()).find(|&at| code.word(at) == "{")?;
        let block_end = code.enclosing(variable).map_or(code.tokens.len(), |at| code.partner(at));
        edits.push((code.tokens[this].bytes(), String::new()));
        edits.extend(pass_to_itself(code, code.word(own_name), body..code.partner(body)));
        edits.extend(pass_to_itself(code, code.word(variable), code.partner(body)..block_end));
    }
    edits.sort_by_key(|(range, _)| range.start);
    edits.dedup();
    if edits.is_empty() { None } else { Some(code.edited(edits)) }
}

/// The edits that make `name` the first argument of each call of `name` in `scope`.
fn pass_to_itself(code: &Code<'_>, name: &str, scope: Range<usize>) -> Vec<(Range<usize>, String)> {
    let mut edits = Vec::new();
    for call in scope.filter(|&at| code.word(at) == name && code.word(at + 1) == "(") {
        let comma = if code.word(call + 2) == ")" { "" } else { ", " };
        let inside = code.tokens[call + 1].end();
        edits.push((inside..inside, format!("{name}{comma}")));
    }
    edits
}
