//! The cells of a roster, however a spreadsheet saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::columns::Role;
use crate::course::names::{self, is_number};
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::files::tidied;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How many rows may stand above the headers, as a title or `sep=;` does.
const MAX_TITLE_ROWS: usize = 20;

pub struct Table {
    pub headers: Vec<String>,
    /// Each has as many cells as there are headers, and none is all empty.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// `name` is what errors call the file.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self> {
        // A workbook is a zip archive, or in its older form a compound file.
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            let error = Diagnostic::new(format!("{name} is a workbook, and not a CSV file"));
            return Err(error.help("save it as CSV"));
        }
        let text = decode(bytes);
        let (delimiter, titles) = find_headers(&text).ok_or_else(|| no_headers(name))?;

        let mut table = Self { headers: Vec::new(), rows: Vec::new() };
        let mut records = reader(&text, delimiter).into_records().skip(titles).peekable();
        while let Some(record) = records.next() {
            let record = record.cannot(&format!("read {name}"))?;
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let refuse = |message: &str, help: &str| {
                Diagnostic::new(message).at(name, &text, start..text.len()).help(help)
            };
            // Such a cell would swallow the students below it.
            let is_name = |header: &String| Role::of(header).is_some_and(Role::identifies);
            let mut cells = table.headers.iter().zip(&record);
            let is_open = records.peek().is_none() && text[start..].matches('"').count() % 2 == 1;
            if is_open && text[start..].trim().contains('\n')
                || cells.any(|(header, cell)| is_name(header) && swallows_rows(cell, delimiter))
            {
                return Err(refuse("a quotation mark in this row is not closed", "close it"));
            }
            let mut row: Vec<String> = record.iter().map(tidy_cell).collect();
            if table.headers.is_empty() {
                table.headers = row;
                continue;
            }
            if row.iter().skip(table.headers.len()).any(|cell| !cell.is_empty()) {
                let help = "put quotation marks around a cell that holds the separator";
                return Err(refuse("this row has more cells than there are headers", help));
            }
            row.resize(table.headers.len(), String::new());
            if row != table.headers && row.iter().any(|cell| !cell.is_empty()) {
                table.rows.push(row);
            }
        }
        Ok(table)
    }
}

/// A spreadsheet saves in the encoding of its country, and the file does not say which that is.
fn decode(bytes: &[u8]) -> String {
    // A few names are little to go by. This domain makes the library lean towards Windows-1252.
    const WESTERN_DOMAIN: &[u8] = b"fr";
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    tidied(&detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow).decode(bytes).0)
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The delimiter that gives a row with the most known headers, and the number of rows above that.
fn find_headers(text: &str) -> Option<(u8, usize)> {
    let mut best = None;
    let mut most = 0;
    for delimiter in DELIMITERS {
        let records = reader(text, delimiter).into_records().take(MAX_TITLE_ROWS + 1);
        for (above, record) in records.map_while(std::result::Result::ok).enumerate() {
            let known = record.iter().filter_map(Role::of).filter(|role| role.identifies()).count();
            if known > most {
                most = known;
                best = Some((delimiter, above));
            }
        }
    }
    best
}

fn no_headers(name: &str) -> Diagnostic {
    Diagnostic::new(format!("{name} has no row of headers that says which column names a student"))
        .help("start it with a row such as `Name,ID,Email`; any one of these is enough")
}

fn swallows_rows(cell: &str, delimiter: u8) -> bool {
    cell.trim().contains('\n') && cell.contains(char::from(delimiter))
}

/// A cell without what a spreadsheet adds to a number: `123.0`, `="0123"` and `'0123`.
fn tidy_cell(cell: &str) -> String {
    let cell = names::tidy(&cell.replace(['\u{200b}', '\u{feff}'], ""));
    let quoted = cell.strip_prefix('=').unwrap_or(&cell);
    let unquoted = quoted.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let text = unquoted.filter(|inner| !inner.contains('"')).unwrap_or(&cell);
    let number = text.strip_prefix('\'').unwrap_or(text);
    let whole = match number.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => number,
    };
    if is_number(whole) { whole } else { text }.to_owned()
}
