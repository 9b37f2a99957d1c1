//! Text for people: quoting theirs safely, and writing paths and numbers as they would.

use std::fmt::Display;
use std::path::Path;

/// One line that cannot drive a terminal: control characters are spelt out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' => safe.push_str("    "),
            '\n' => safe.push_str("\\n"),
            '\r' => safe.push_str("\\r"),
            c if c.is_control() => safe.push_str(&format!("\\x{:02x}", c as u32)),
            c if reorders(c) => safe.extend(c.escape_unicode()),
            c => safe.push(c),
        }
    }
    safe
}

/// Whether `c` breaks a line or changes the direction of the text, though it is no control
/// character.
pub fn reorders(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Prose that a file may have broken over lines, as one line.
pub fn unbroken(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The first `most` characters, with an ellipsis where more follow.
pub fn head(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((at, _)) => format!("{}…", &text[..at]),
        None => text.to_owned(),
    }
}

/// The last `most` characters, with an ellipsis where more go before.
pub fn tail(text: &str, most: usize) -> String {
    match text.char_indices().nth_back(most) {
        Some((at, c)) => format!("…{}", &text[at + c.len_utf8()..]),
        None => text.to_owned(),
    }
}

/// A path as the user would type it: relative to the current folder where it lies below it.
pub fn short_path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    match path.strip_prefix(here).unwrap_or(path).display().to_string() {
        same if same.is_empty() => ".".to_owned(),
        short => short,
    }
}

/// A short path that no command takes for a flag.
pub fn path_argument(path: &Path) -> String {
    let name = short_path(path);
    if name.starts_with('-') { format!("./{name}") } else { name }
}

/// "1 cell", "90,000 cells".
pub fn count(n: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(n), if n == 1 { "" } else { "s" })
}

/// A whole number with its thousands set apart.
pub fn grouped(n: impl Display) -> String {
    let mut digits = n.to_string();
    let mut at = digits.len();
    while at > 3 {
        at -= 3;
        digits.insert(at, ',');
    }
    digits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(printable("\x1b[2J\u{9b}\r\u{202e}é"), "\\x1b[2J\\x9b\\r\\u{202e}é");
    }
}
