//! How each language's lines begin, for text that has no file name to tell its language.

use super::{ALL, Language};

pub struct Openings {
    /// A text in which a line starts with one of these may be in this language.
    pub line_starts: &'static [&'static str],
    /// Where a text has the lines of several languages, the lowest rank wins. A language whose lines
    /// also occur in another ranks after that one, as JavaScript's `var` does after Go.
    pub rank: u8,
    /// The words that begin the outer lines of a starter.
    pub keywords: &'static [(&'static str, Opening)],
}

impl Openings {
    /// For a language whose lines all look like those of another.
    pub(super) const NONE: Self = Self { line_starts: &[], rank: u8::MAX, keywords: &[] };
}

/// What a keyword at the start of a line begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    /// A class or the like, whose name follows.
    Class,
    /// It may stand before the keyword of a class.
    Visibility,
    /// A part of a class. The keyword is the whole line.
    Section,
    /// A definition whose body is in braces.
    Braced,
    /// A function whose body is indented.
    Indented,
    /// A variable, which may hold a function.
    Variable,
}

impl Opening {
    /// What `word` begins, in whichever language has it as a keyword.
    pub fn of(word: &str) -> Option<Self> {
        let mut keywords = ALL.iter().flat_map(|language| language.facts().openings.keywords);
        keywords.find(|(keyword, _)| *keyword == word).map(|&(_, opening)| opening)
    }
}

/// The language that `text` seems to be in, by how its lines start.
pub fn of_text(text: &str) -> Option<&'static dyn Language> {
    let has_line = |start: &&str| text.lines().any(|line| line.trim_start().starts_with(start));
    let fits =
        |language: &&dyn Language| language.facts().openings.line_starts.iter().any(has_line);
    ALL.iter().copied().filter(fits).min_by_key(|language| language.facts().openings.rank)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_another_language_has_too_does_not_mislead() {
        for (text, wanted) in [
            ("fn = len\ndef f(a):\n    return fn(a)", Some("python")),
            ("impl Solution {\n    let a = 1;", Some("rust")),
            ("var seen []int\nfunc f() {}", Some("go")),
            ("#include <vector>\nconst int N = 5;", Some("cpp")),
            ("public class Solution {\n    var a = 1;", Some("java")),
            ("const f = (a) => a;", Some("javascript")),
            ("I could not finish it.", None),
        ] {
            assert_eq!(of_text(text).map(|language| language.facts().name), wanted, "{text}");
        }
    }

    #[test]
    fn no_keyword_begins_different_things_in_two_languages() {
        for language in ALL {
            for &(keyword, opening) in language.facts().openings.keywords {
                assert_eq!(Opening::of(keyword), Some(opening), "{keyword}");
            }
        }
    }
}
