//! The parts of headings that several languages write alike. Positions count tokens.

use std::ops::Range;

use super::{Parameter, TypeReader};
use crate::language::syntax::{Code, Declaration, is_inside};

/// The functions that lie in no other.
pub fn outermost<'a>(code: &Code<'a>) -> Vec<Declaration<'a>> {
    let all = code.declarations();
    all.iter().filter(|found| !is_inside(&all, found.at)).cloned().collect()
}

/// The word after one of the `keywords` in the heading of the braces around `at`.
pub fn class_around<'a>(code: &Code<'a>, at: usize, keywords: &[&str]) -> Option<&'a str> {
    let header = code.header(code.enclosing(at)?);
    let keyword = header.rev().find(|&at| keywords.contains(&code.word(at)))?;
    is_word(code, keyword + 1).then(|| code.word(keyword + 1))
}

pub fn is_word(code: &Code<'_>, at: usize) -> bool {
    code.tokens.get(at).is_some_and(|token| token.is_word())
}

/// The first of the `tokens` that is `sign`, or else their end.
pub fn find_or_end(code: &Code<'_>, tokens: Range<usize>, sign: &str) -> usize {
    tokens.clone().find(|&at| code.word(at) == sign).unwrap_or(tokens.end)
}

/// What stands on the line of the token at `at`, before it.
pub fn line_before<'a>(code: &Code<'a>, at: usize) -> &'a str {
    let before = &code.text[..code.tokens[at].start];
    &before[before.rfind('\n').map_or(0, |end| end + 1)..]
}

/// The tokens from `start` to the end of their line or statement, as text.
pub fn rest_of_line<'a>(code: &Code<'a>, start: usize) -> &'a str {
    let ends = |&at: &usize| {
        let is_on_next_line = at > start && code.slice(at - 1..at + 1).contains('\n');
        is_on_next_line || code.word(at) == ";" && code.word(at + 2) != "]"
    };
    code.slice(start..(start..code.tokens.len()).find(ends).unwrap_or(code.tokens.len()))
}

/// What `name` stands for after `keyword name`, with or without an equals sign.
pub fn alias_after<'a>(code: &Code<'a>, keyword: &str, name: &str) -> Option<&'a str> {
    let is_alias = |&at: &usize| code.word(at) == name && code.word(at - 1) == keyword;
    let after = (1..code.tokens.len()).find(is_alias)? + 1;
    Some(rest_of_line(code, after + usize::from(code.word(after) == "=")))
}

/// The modifiers and the type that stand before the name at `at`, as they do in C.
pub fn words_before(code: &Code<'_>, at: usize) -> Range<usize> {
    let ends_search = |&before: &usize| {
        matches!(code.word(before), ";" | "{" | "}" | ":" | ")" | "#" | "nodiscard")
            || code.word(before.wrapping_sub(1)) == "@"
            || line_before(code, before).trim_start().starts_with('#')
    };
    (0..at).rev().find(ends_search).map_or(0, |end| end + 1)..at
}

/// The name and the spelling of the type of a parameter such as `int rows[]`, if it has both.
pub fn name_and_type<'a>(code: &Code<'a>, tokens: Range<usize>) -> Option<(&'a str, String)> {
    let end = find_or_end(code, tokens.clone(), "=");
    let mut name = end.checked_sub(1)?;
    while code.word(name) == "]" && code.partner(name) < name {
        name = code.partner(name).checked_sub(1)?;
    }
    if name <= tokens.start || !is_word(code, name) {
        return None;
    }
    let spelling = [code.slice(tokens.start..name), code.slice(name + 1..end)].concat();
    Some((code.word(name), spelling.replace("...", "[]")))
}

/// The parameters of a function whose types stand before their names, if all of them do.
pub fn typed_parameters<'a>(
    code: &Code<'a>,
    types: &TypeReader<'_>,
    found: &Declaration<'_>,
) -> Option<Vec<Parameter<'a>>> {
    let read = |tokens: &Range<usize>| {
        let has_default = code.mentions(tokens.clone(), "=");
        // A parameter that is never used needs no name.
        let whole = types.read(code.slice(tokens.clone()));
        if whole.known().is_some() {
            return Some(Parameter { name: "", ty: whole, has_default });
        }
        let (name, spelling) = name_and_type(code, tokens.clone())?;
        Some(Parameter { name, ty: types.read(&spelling), has_default })
    };
    found.params.iter().map(read).collect()
}

/// How many parameters stand before the first that has a default, or that takes any number of
/// arguments as `*rest` and `...rest` do.
pub fn required_count(code: &Code<'_>, found: &Declaration<'_>) -> usize {
    let is_required = |param: &&Range<usize>| {
        !matches!(code.word(param.start), "*" | "/" | ".") && !code.mentions((*param).clone(), "=")
    };
    found.params.iter().take_while(is_required).count()
}

/// Whether `found` can be called with `count` arguments.
pub fn can_take(code: &Code<'_>, found: &Declaration<'_>, count: usize) -> bool {
    let has_rest = found.params.iter().any(|param| matches!(code.word(param.start), "*" | "."));
    required_count(code, found) <= count && (has_rest || count <= found.params.len())
}

/// The spelling of the type in a parameter such as `rows: int = 3`. It is empty if there is none.
pub fn annotation<'a>(code: &Code<'a>, tokens: Range<usize>) -> &'a str {
    let end = find_or_end(code, tokens.clone(), "=");
    code.slice(find_or_end(code, tokens.start..end, ":") + 1..end)
}
