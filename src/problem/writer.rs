//! Writing problem.toml and case files as a person would, with comments and dotted keys.
//!
//! Every key and every text is spelt by `toml_writer`, so nothing in one can end it.

use std::fmt::{self, Display};

use toml_writer::{ToTomlKey, ToTomlValue, TomlStringBuilder};

use crate::diagnostic::text::printable;
use crate::value::Value;

/// The width of a key and its value, where a comment follows them on their line.
const WIDTH_BEFORE_COMMENT: usize = 25;

/// A value as it will stand in a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Toml(String);

impl Toml {
    /// A value of a case, on one line. TOML has no null, so a value with one is written in a string.
    pub fn of(value: &Value) -> Self {
        if has_null(value) {
            return Self::text(&value.to_string());
        }
        if value.is_list() {
            return Self::list(&Vec::from_iter(value.items().iter().map(Self::of)));
        }
        match value.as_text() {
            Some(text) => Self::text(&text),
            // Numbers and booleans are written in TOML as they are in JSON.
            None => Self(value.to_string()),
        }
    }

    pub fn yes() -> Self {
        Self(true.to_toml_value())
    }

    pub fn integer(number: i128) -> Self {
        Self(number.to_toml_value())
    }

    /// A finite number. Only a very large or a very small one gets an exponent.
    pub fn decimal(number: f64) -> Self {
        Self(format!("{number:?}"))
    }

    /// A finite number, as in `1e-4`.
    pub fn with_exponent(number: f64) -> Self {
        Self(format!("{number:e}"))
    }

    /// A text on one line.
    pub fn text(text: &str) -> Self {
        Self(TomlStringBuilder::new(text).as_basic().to_toml_value())
    }

    /// A text that keeps its lines, between `"""`.
    pub fn lines(text: &str) -> Self {
        Self(TomlStringBuilder::new(text).as_ml_basic().to_toml_value())
    }

    /// Like [`Self::lines`], but between `'''` if the text needs no escapes there.
    pub fn literal_lines(text: &str) -> Self {
        match TomlStringBuilder::new(text).as_ml_literal() {
            Some(literal) => Self(literal.to_toml_value()),
            None => Self::lines(text),
        }
    }

    pub fn list(items: &[Self]) -> Self {
        let items: Vec<&str> = items.iter().map(|item| item.0.as_str()).collect();
        Self(format!("[{}]", items.join(", ")))
    }

    /// A list with each item on a line of its own.
    pub fn tall_list(items: &[Self]) -> Self {
        let lines: String = items.iter().map(|item| format!("    {item},\n")).collect();
        Self(format!("[\n{lines}]"))
    }

    pub fn bounds(low: i128, high: i128) -> Self {
        Self::list(&[Self::integer(low), Self::integer(high)])
    }

    pub fn inline_table(entries: &[Entry]) -> Self {
        if entries.is_empty() {
            return Self("{}".to_owned());
        }
        Self(format!("{{ {} }}", on_one_line(entries)))
    }
}

impl Display for Toml {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn has_null(value: &Value) -> bool {
    *value == Value::Null || value.items().iter().any(has_null)
}

/// One of the format's keys, with its value.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub key: &'static str,
    pub value: Toml,
}

impl Entry {
    pub fn new(key: &'static str, value: Toml) -> Self {
        Self { key, value }
    }

    /// `key = true`
    pub fn flag(key: &'static str) -> Self {
        Self::new(key, Toml::yes())
    }
}

/// The `entries`, with commas between them.
pub fn on_one_line(entries: &[Entry]) -> String {
    let assignments = entries.iter().map(|entry| assignment(&[entry.key], &entry.value));
    Vec::from_iter(assignments).join(", ")
}

/// An `[input.NAME]` table.
#[derive(Debug, Clone)]
pub struct InputTable {
    pub name: String,
    pub entries: Vec<Entry>,
}

/// The text of a file, or of a part of one, which grows line by line.
#[derive(Default)]
pub struct Writer {
    text: String,
}

impl Writer {
    pub fn finish(self) -> String {
        self.text
    }

    pub fn blank_line(&mut self) {
        self.line("");
    }

    /// Writes each line of `text` as a comment.
    pub fn comment(&mut self, text: &str) {
        for line in text.lines() {
            self.line(&format!("# {}", printable(line)));
        }
    }

    /// Tells an editor where the file's schema is. It must be the first line.
    pub fn schema(&mut self, path: &'static str) {
        self.line(&format!("#:schema {path}"));
    }

    /// Starts the table that the keys of `path` lead to.
    pub fn table(&mut self, path: &[&str]) {
        self.line(&format!("[{}]", dotted(path)));
    }

    /// Starts a case.
    pub fn case(&mut self, name: &str) {
        self.line("[[case]]");
        self.set("name", &Toml::text(name));
    }

    pub fn set(&mut self, key: &str, value: &Toml) {
        self.line(&assignment(&[key], value));
    }

    /// Writes `table.key = value`.
    pub fn set_in(&mut self, table: &str, key: &str, value: &Toml) {
        self.line(&assignment(&[table, key], value));
    }

    /// Writes `key = true`, with a comment beside it.
    pub fn explained_flag(&mut self, key: &str, comment: &str) {
        let flag = assignment(&[key], &Toml::yes());
        self.line(&format!("{flag:WIDTH_BEFORE_COMMENT$} # {}", printable(comment)));
    }

    pub fn entries(&mut self, entries: &[Entry]) {
        for entry in entries {
            self.set(entry.key, &entry.value);
        }
    }

    /// Writes each table after a blank line.
    pub fn input_tables(&mut self, tables: &[InputTable]) {
        for table in tables {
            self.blank_line();
            self.table(&["input", &table.name]);
            self.entries(&table.entries);
        }
    }

    fn line(&mut self, line: &str) {
        self.text.push_str(line);
        self.text.push('\n');
    }
}

fn assignment(path: &[&str], value: &Toml) -> String {
    format!("{} = {value}", dotted(path))
}

fn dotted(path: &[&str]) -> String {
    Vec::from_iter(path.iter().map(|key| key.to_toml_key())).join(".")
}

#[cfg(test)]
pub mod tests {
    use super::*;

    /// Texts that would end a string, a line or a comment if they were written as they are.
    pub const AWKWARD_TEXTS: [&str; 7] = [
        "say \"hi\", it's \"\"\"fine\"\"\"",
        "''' and a quote at the end\"",
        "C:\\new\\u0041\\",
        "one\"\nformat = 2\n[[case]]\n[answer]\n",
        "\nwindows\r\nand old mac\r",
        "nul\0 tab\t escape\u{1b}[2J delete\u{7f}",
        "# é 数 \u{2028} 😀",
    ];

    #[test]
    fn any_text_reads_back_as_a_key_and_as_a_value_in_every_form() {
        for text in AWKWARD_TEXTS {
            for value in [Toml::text(text), Toml::lines(text), Toml::literal_lines(text)] {
                let mut writer = Writer::default();
                writer.comment(text);
                writer.table(&["input", text]);
                writer.set_in(text, "list", &Toml::tall_list(std::slice::from_ref(&value)));
                writer.set_in(text, "table", &Toml::inline_table(&[Entry::new("key", value)]));
                let read: toml::Table = writer.finish().parse().unwrap();
                assert_eq!(Vec::from_iter(read.keys()), ["input"]);
                let inner = &read["input"][text][text];
                assert_eq!(inner["list"][0].as_str(), Some(text));
                assert_eq!(inner["table"]["key"].as_str(), Some(text));
            }
        }
    }
}
