//! Cutting a long case file into parts that are parsed one after another.
//!
//! The TOML parser takes about thirty times the memory of its text. Small parts use the same memory
//! again and again, which is also quicker.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

const MIN_PART_BYTES: usize = 32 << 10;
const HEADER: &str = "[[case]]";

/// The parts of `text`, each with at least one case. Every part but the first starts with a line
/// `[[case]]`.
pub fn of(text: &str) -> Vec<&str> {
    if text.len() <= MIN_PART_BYTES {
        return vec![text];
    }
    let line_ends = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Newline);
    let line_starts = std::iter::once(0).chain(line_ends.map(|token| token.span().end()));
    let headers = line_starts.filter(|&at| text[at..].starts_with(HEADER));
    let mut parts = Vec::new();
    let mut start = 0;
    for header in headers.skip(1) {
        if header - start >= MIN_PART_BYTES {
            parts.push(&text[start..header]);
            start = header;
        }
    }
    parts.push(&text[start..]);
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_within_a_text_starts_no_part() {
        // One such case is too short to be a part, and two are long enough.
        let headers = "[[case]]\n".repeat(MIN_PART_BYTES / 12);
        let case = format!("[[case]]\nname = '''\n{headers}'''\n");
        let text = case.repeat(3);
        assert_eq!(of(&text), [case.repeat(2), case]);
    }
}
