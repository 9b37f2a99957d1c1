//! Telling a starter to which nothing has been added from an attempt.

use super::Source;
use super::entry_name::returns_no_value;
use crate::value::Interface;

/// In every language, code that does anything has one of these.
const SIGNS_OF_WORK: [&str; 7] = ["=", "for", "while", "if", "print", "yield", "."];

impl Source {
    /// Whether it is a starter, ours or a teacher's, to which nothing has been added.
    pub fn is_stub(&self, interface: &Interface) -> bool {
        let conventions = &self.language.facts().conventions;
        let mut words = self.words();
        // The starter's own tests may follow it.
        if let Some(opening) = conventions.script_opening
            && let Some(end) = words.windows(2).position(|run| run == opening)
        {
            words.truncate(end);
        }
        let has = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
        // Where there are several functions, the one that is not written may be another.
        let is_ours = self.is_unwritten(interface) && self.declared().len() <= 1;
        let is_teachers = has(conventions.placeholders) && !has(&SIGNS_OF_WORK);
        (is_ours || is_teachers) && returns_no_value(&words)
    }
}
