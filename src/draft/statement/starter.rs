//! Finding the starter that was copied along with a statement, whatever its language.

use std::ops::Range;

use super::labels;
use crate::language::Opening;

/// The statement without its starter, and the starter.
pub fn split_off(text: &str) -> (String, Option<String>) {
    let mut lines: Vec<&str> = text.lines().collect();
    let mut found: Vec<Range<usize>> = Vec::new();
    for at in 0..lines.len() {
        let searched = found.last().map_or(0, |last| last.end);
        if at >= searched && opens_code(lines[at]) {
            let comments = lines[searched..at].iter().rev().take_while(|line| is_comment(line));
            let rest = lines[at + 1..].iter().take_while(|line| continues_code(line));
            found.push(at - comments.count()..at + 1 + rest.count());
        }
    }
    // Other code may be the statement's own, which shows an interface or how answers are checked.
    let has_solution =
        |code: &&Range<usize>| lines[(*code).clone()].iter().any(|line| line.contains(" Solution"));
    let last_label =
        lines.iter().rposition(|line| line.contains("Output") || line.contains("输出"));
    let is_outside = |code: &&Range<usize>| {
        lines[..code.start].iter().all(|line| line.trim().is_empty() || is_fence(line))
            || last_label.is_none_or(|label| label < code.start)
    };
    let Some(code) = found.iter().find(has_solution).or(found.iter().find(is_outside)) else {
        return (text.to_owned(), None);
    };
    let starter = lines[code.clone()].join("\n");
    let is_fenced = code.start > 0
        && is_fence(lines[code.start - 1])
        && lines.get(code.end).is_some_and(|line| is_fence(line));
    let fence = usize::from(is_fenced);
    lines.drain(code.start - fence..code.end + fence);
    (lines.join("\n"), Some(starter + "\n"))
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}

/// Whether `line` is the first of a class or of a function. A node's class is the statement's.
fn opens_code(line: &str) -> bool {
    let line = line.trim_end();
    let words: Vec<&str> = line.split([' ', '(', ':', '{']).take(3).collect();
    let opens_block = line.trim_end_matches(['}', ';', ' ']).ends_with('{');
    let opens_class = |name: &str| {
        let is_name = name.starts_with(char::is_uppercase) && !name.ends_with("Node");
        is_name && (opens_block || line.ends_with([':', name.chars().last().unwrap_or(':')]))
    };
    let is_class_keyword = |word: &str| Opening::of(word) == Some(Opening::Class);
    match (Opening::of(words[0]), &words[..]) {
        (Some(Opening::Class), [_, name, ..]) => opens_class(name),
        (Some(Opening::Visibility), [_, word, name]) if is_class_keyword(word) => opens_class(name),
        (Some(Opening::Braced), _) => opens_block,
        (Some(Opening::Indented), _) => line.contains('('),
        (Some(Opening::Variable), [_, _, "="]) => opens_block && line.contains('('),
        (_, ["" | "for" | "if" | "else" | "while", ..]) => false,
        _ => opens_block && is_typed_function(line),
    }
}

/// Whether `line` starts as a function of C or Java does, with a type and a name.
fn is_typed_function(line: &str) -> bool {
    let Some((head, _)) = line.split_once('(') else { return false };
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || " _*&<>[],".contains(c);
    head.trim().contains(' ') && head.chars().all(is_allowed)
}

fn is_comment(line: &str) -> bool {
    let is_heading = line.starts_with("##") || labels::read(line).is_some();
    !is_heading && ["#", "//", "/*", " *", "*/"].iter().any(|mark| line.starts_with(mark))
}

fn continues_code(line: &str) -> bool {
    let is_code = line.is_empty()
        || line.starts_with([' ', '\t', '{', '}', '@'])
        || line.trim_end().ends_with(['{', ';'])
        || Opening::of(line.trim_end()) == Some(Opening::Section);
    (is_code || is_comment(line) || opens_code(line)) && labels::read(line).is_none()
}
