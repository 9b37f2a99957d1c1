//! The pieces from which each language's `types.rs` makes its literals.

use std::fmt::Write;

use super::WIDTH;
use crate::value::{PlainType, Type, Value};

/// Every line of `text`, one level further in.
pub fn indented(text: &str) -> String {
    let indent =
        |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("    {line}\n") };
    text.lines().map(indent).collect()
}

/// The items of `list` between brackets: rows each on a line, and cells on as few as will hold
/// them.
pub fn listed(open: &str, list: &Value, spell: impl Fn(&Value) -> String, close: &str) -> String {
    let items: Vec<String> = list.items().iter().map(spell).collect();
    let has_rows = items.len() > 1 && list.items().iter().any(Value::is_list);
    let flat = items.join(", ");
    if !has_rows && flat.len() <= WIDTH && !flat.contains('\n') {
        return format!("{open}{flat}{close}");
    }
    let mut lines = String::new();
    let mut line_width = 0;
    for item in items {
        if line_width > 0 && (has_rows || line_width + item.len() > WIDTH) {
            lines.push('\n');
            line_width = 0;
        } else if line_width > 0 {
            lines.push(' ');
        }
        let _ = write!(lines, "{item},");
        line_width += item.len() + ", ".len();
    }
    // Java allows no comma after the last argument of a call.
    let lines = if close.starts_with(')') { lines.trim_end_matches(',') } else { &lines };
    format!("{open}\n{}{close}", indented(lines))
}

/// Nodes in LeetCode's notation, with no quotes around a marker, for a program to read as a text.
pub fn notation(value: &Value) -> String {
    if value.is_list() {
        listed("[", value, notation, "]")
    } else {
        value.to_string().replace('"', "")
    }
}

/// A list of characters as one text, which is shorter to read and quicker to compile.
pub fn as_row(list: &Value, ty: &Type) -> Option<String> {
    let is_row = ty.list_item().is_some_and(Type::is_char) && !list.items().is_empty();
    is_row.then(|| list.items().iter().filter_map(Value::as_text).collect())
}

/// How a language writes a character that cannot stand in its source as it is.
#[derive(Clone, Copy)]
pub enum Escape {
    /// `\u{1f}`
    Braced,
    /// `\u001f`
    Unicode,
    /// `\037` for each byte.
    Octal,
}

pub fn quoted(text: &str, quote: char, escape: Escape) -> String {
    let mut out = String::from(quote);
    for c in text.chars() {
        let is_plain = c == ' ' || c.is_ascii_graphic() || c.is_alphanumeric();
        let _ = match (c, escape) {
            ('\n', _) => write!(out, "\\n"),
            ('\r', _) => write!(out, "\\r"),
            ('\t', _) => write!(out, "\\t"),
            _ if c == quote || c == '\\' => write!(out, "\\{c}"),
            _ if is_plain => write!(out, "{c}"),
            (_, Escape::Braced) => write!(out, "{}", c.escape_unicode()),
            (..='\u{ffff}', Escape::Unicode) => write!(out, "\\u{:04x}", u32::from(c)),
            (_, Escape::Unicode) => write!(out, "{c}"),
            (_, Escape::Octal) => {
                c.to_string().bytes().try_for_each(|byte| write!(out, "\\{byte:03o}"))
            }
        };
    }
    out.push(quote);
    out
}

/// A value that is no list, as most languages write one of type `ty`.
pub fn scalar(value: &Value, ty: &Type, escape: Escape) -> String {
    if let Some(text) = value.as_text() {
        let quote = if ty.is_char() { '\'' } else { '"' };
        return quoted(&text, quote, escape);
    }
    match value.as_number() {
        // A whole number gets its `.0` this way.
        Some(number) if ty.plain() == PlainType::Double => format!("{number:?}"),
        _ => value.to_string(),
    }
}
