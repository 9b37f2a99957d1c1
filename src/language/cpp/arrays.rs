//! Arrays such as `int f[m][n]` that a lambda uses. LeetCode's clang takes them, and GCC does not.

use std::ops::Range;

use crate::language::syntax::Code;

/// The header that the rewritten file needs.
pub const HEADER: &str = "gridjudge/arrays.hpp";

/// Words that start a statement which declares nothing, or nothing on the stack.
const NO_TYPES: &[&str] =
    &["return", "else", "do", "case", "delete", "throw", "static", "typedef", "co_yield"];

type Edit = (Range<usize>, String);

/// Whether GCC's errors come of its own trouble with such an array, and not of a fault in the file.
pub fn are_blamed(errors: &str) -> bool {
    errors.contains("capture of variably-modified type")
        || errors.contains("~<lambda>()")
        || errors.contains("internal compiler error") && errors.contains("lambda")
}

/// The file with a view in place of each such array, line for line. Every use of the name asks for
/// a member of the view, so one that means something else fails to compile, and never misbehaves.
pub fn with_views(code: &Code<'_>) -> Option<String> {
    let mut edits = Vec::new();
    for name in 1..code.tokens.len() {
        let Some(semicolon) = declaration_end(code, name) else { continue };
        let Some(block) = code.enclosing(name) else { continue };
        let scope = semicolon..code.partner(block);
        if !scope.clone().any(|at| opens_capturing_lambda(code, at)) {
            continue;
        }
        let depth = subscripts(code, name).len();
        edits.extend(declare(code, name, semicolon, depth));
        for at in scope {
            let is_member = matches!(code.word(at - 1), "." | "->" | "::");
            if code.word(at) == code.word(name) && !is_member {
                edits.extend(rewrite_use(code, at, depth));
            }
        }
    }
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    // Nothing within a `sizeof` that is replaced whole needs an edit of its own.
    edits.dedup_by(|(later, _), (earlier, _)| later.start < earlier.end);
    if edits.is_empty() { None } else { Some(code.edited(edits)) }
}

fn opens_capturing_lambda(code: &Code<'_>, at: usize) -> bool {
    code.word(at) == "[" && matches!(code.word(at + 1), "&" | "=")
}

/// The `[` of each subscript after the name at `at`.
fn subscripts(code: &Code<'_>, at: usize) -> Vec<usize> {
    let mut opens = Vec::new();
    let mut next = at + 1;
    while code.word(next) == "[" && code.partner(next) < code.tokens.len() {
        opens.push(next);
        next = code.partner(next) + 1;
    }
    opens
}

/// If an array with a variable among its lengths is declared at `at`, the statement's semicolon.
fn declaration_end(code: &Code<'_>, at: usize) -> Option<usize> {
    let after_lengths = code.partner(*subscripts(code, at).last()?) + 1;
    let is_variable = |at: usize| code.word(at).starts_with(char::is_lowercase);
    if !code.tokens[at].is_word()
        || !(at + 1..after_lengths).any(is_variable)
        || !matches!(code.word(after_lengths), ";" | "," | "=" | "{")
    {
        return None;
    }
    let start = statement_start(code, at)?;
    if NO_TYPES.contains(&code.word(start)) {
        return None;
    }
    let is_first_name = |name: usize| follows_type(code, start, name);
    let is_later_name = code.word(at - 1) == "," && (start..at).any(is_first_name);
    if !is_first_name(at) && !is_later_name {
        return None;
    }
    statement_end(code, after_lengths)
}

/// The first token of the statement that holds `at`. It is `None` within parentheses or square
/// brackets, and in the file's first statement.
fn statement_start(code: &Code<'_>, mut at: usize) -> Option<usize> {
    loop {
        let previous = at.checked_sub(1)?;
        match code.word(previous) {
            ";" | "{" | "}" => return Some(at),
            "(" | "[" => return None,
            ")" | "]" => at = code.partner(previous).min(previous),
            _ => at = previous,
        }
    }
}

/// The semicolon that ends the statement which goes on at `at`.
fn statement_end(code: &Code<'_>, mut at: usize) -> Option<usize> {
    loop {
        match code.word(at) {
            ";" => return Some(at),
            ")" | "}" | "" => return None,
            "(" | "[" | "{" => at = code.partner(at) + 1,
            _ => at += 1,
        }
    }
}

/// Whether the token at `name` is a word, and the tokens from `start` up to it are a whole type.
fn follows_type(code: &Code<'_>, start: usize, name: usize) -> bool {
    if name == start || !code.tokens[name].is_word() {
        return false;
    }
    let is_part_of_type =
        |at: usize| code.tokens[at].is_word() || matches!(code.word(at), "::" | "<" | ">" | ",");
    let ends_type = code.tokens[name - 1].is_word() || code.word(name - 1) == ">";
    let text = code.slice(start..name);
    ends_type
        && (start..name).all(is_part_of_type)
        && text.matches('<').count() == text.matches('>').count()
}

fn before(code: &Code<'_>, at: usize, text: String) -> Edit {
    (code.tokens[at].start..code.tokens[at].start, text)
}

fn after(code: &Code<'_>, at: usize, text: String) -> Edit {
    (code.tokens[at].end()..code.tokens[at].end(), text)
}

/// The array gets another name, and a view of it takes its own.
fn declare(code: &Code<'_>, at: usize, end: usize, depth: usize) -> [Edit; 2] {
    let name = code.word(at);
    let part = |level| format!("gridjudge_{name}{}", "[0]".repeat(level));
    let sizes: Vec<String> = (0..=depth).map(|level| format!("sizeof {}", part(level))).collect();
    let view = format!(
        " const ::std::size_t gridjudge_{name}_bytes[] = {{{}}}; \
         auto {name} = ::gridjudge::view<{depth}>(&{}, gridjudge_{name}_bytes);",
        sizes.join(", "),
        part(depth)
    );
    [before(code, at, "gridjudge_".to_owned()), after(code, end, view)]
}

/// The edits for a use, at `at`, of an array that has `depth` dimensions.
fn rewrite_use(code: &Code<'_>, at: usize, depth: usize) -> Vec<Edit> {
    let name = code.word(at);
    let opens = subscripts(code, at);
    let last = opens.last().map_or(at, |&open| code.partner(open));
    if opens.len() <= depth
        && let Some(tokens) = sizeof_around(code, at, last)
    {
        let line_ends: String = code.slice(tokens.clone()).matches('\n').collect();
        let bytes = code.bytes(tokens.clone());
        return vec![(bytes, format!("{name}.bytes[{}]{line_ends}", opens.len()))];
    }
    // An address may lie one past the end, and a capture or a loop takes the view itself.
    let is_address = code.word(at - 1) == "&" && matches!(code.word(at - 2), "(" | "," | "[" | "=");
    let is_looped_over = opens.is_empty() && code.word(at - 1) == ":" && code.word(at + 1) == ")";
    if is_address || is_looped_over {
        return Vec::new();
    }
    if opens.is_empty() {
        return vec![after(code, at, ".data()".to_owned())];
    }
    // Only the subscripts that lead all the way to an item are checked.
    if opens.len() < depth {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for (level, &open) in opens[..depth].iter().enumerate() {
        edits.push(after(code, open, format!("{name}.within({level}, ")));
        edits.push(before(code, code.partner(open), ")".to_owned()));
    }
    edits
}

/// The tokens of the `sizeof` expression whose operand runs from `first` to `last`, if there is one.
fn sizeof_around(code: &Code<'_>, first: usize, last: usize) -> Option<Range<usize>> {
    match [code.word(first - 2), code.word(first - 1), code.word(last + 1)] {
        ["sizeof", "(", ")"] => Some(first - 2..last + 2),
        [_, "sizeof", _] => Some(first - 1..last + 1),
        _ => None,
    }
}
