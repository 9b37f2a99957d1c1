//! Text that comes from people: reading it in any usual encoding, and quoting it safely.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::{Diagnostic, OrFail, Result};

/// The largest case file, problem file or paste.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// Reads a file of at most `limit` bytes as [`decode`] does.
pub fn read_file(path: &Path, limit: usize) -> Result<String> {
    decode(&read_bytes(path, limit)?, &short_path(path))
}

pub fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let name = short_path(path);
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path).cannot_at("read", path)?.is_file() {
        return Err(Diagnostic::new(format!("{name} is not a regular file")));
    }
    read_bounded(File::open(path).cannot_at("read", path)?, &name, limit)
}

pub fn read_bounded(reader: impl Read, name: &str, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes).cannot(&format!("read {name}"))?;
    if bytes.len() > limit {
        return Err(Diagnostic::new(format!("{name} is over the limit of {} MB", limit >> 20))
            .help("split it up, or write large boards as { rows, cols, fill, set }"));
    }
    Ok(bytes)
}

/// Reads UTF-8 or UTF-16, drops a byte order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8], name: &str) -> Result<String> {
    let (text, damaged) = decode_lossy(bytes);
    if !damaged {
        return Ok(text);
    }
    let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
    Err(Diagnostic::new("this text is neither UTF-8 nor UTF-16")
        .at(name, &text, at..at + char::REPLACEMENT_CHARACTER.len_utf8())
        .help("save the file as UTF-8"))
}

/// Like [`decode`], but replaces what it cannot read, and says whether it had to.
pub fn decode_lossy(bytes: &[u8]) -> (String, bool) {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        match String::from_utf16(&units) {
            Ok(text) => (text, !odd.is_empty()),
            Err(_) => (String::from_utf16_lossy(&units), true),
        }
    };
    let (mut text, damaged) = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
        _ => match String::from_utf8_lossy(bytes) {
            Cow::Borrowed(text) => (text.to_owned(), false),
            Cow::Owned(text) => (text, true),
        },
    };
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    }
    let marks = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..marks);
    (text, damaged)
}

/// One line that cannot drive a terminal: control characters are spelt out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(
            c,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        );
        match c {
            '\t' => safe.push_str("    "),
            '\n' => safe.push_str("\\n"),
            '\r' => safe.push_str("\\r"),
            c if c.is_control() => safe.push_str(&format!("\\x{:02x}", c as u32)),
            c if reorders => safe.extend(c.escape_unicode()),
            c => safe.push(c),
        }
    }
    safe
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
    fn every_usual_encoding_reads_the_same() {
        let saved = "\u{feff}a = \"é\"\r\nb\r\n";
        let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [saved.as_bytes(), &little, &big, &little[2..], &big[2..]] {
            assert_eq!(decode(bytes, "f").unwrap(), "a = \"é\"\nb\n");
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_line() {
        assert_eq!(decode(b"a\ncaf\xe9", "f").unwrap_err().place.unwrap().line, 2);
    }

    #[test]
    fn control_characters_are_spelt_out() {
        assert_eq!(printable("\x1b[2J\u{9b}\r\u{202e}é"), "\\x1b[2J\\x9b\\r\\u{202e}é");
    }
}
