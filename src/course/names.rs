//! People's names and files' names, in forms that can be compared.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use encoding_rs::WINDOWS_1252;
use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::text::single_line;

/// A name on disk as text. One that is not UTF-8 keeps a character for each byte, so that two
/// students with such names stay apart. The names in an archive are decoded by the library.
pub fn of_file(name: &OsStr) -> String {
    match name.to_str() {
        Some(text) => text.to_owned(),
        None => WINDOWS_1252.decode_without_bom_handling(name.as_bytes()).0.into_owned(),
    }
}

/// `text` with each accent joined to its letter, and single spaces between its words.
pub fn tidy(text: &str) -> String {
    single_line(text).nfc().collect()
}

/// The words of `text` in lower case and without accents. `O'Brien` is one word.
pub fn words(text: &str) -> Vec<String> {
    let is_dropped = |c: &char| matches!(c, '\u{300}'..='\u{36f}' | '\'' | '’');
    let plain: String = text.nfkd().filter(|c| !is_dropped(c)).nfc().collect();
    let plain = plain.to_lowercase();
    let words = plain.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// The words of `text` run together.
pub fn letters(text: &str) -> String {
    words(text).concat()
}

/// Whether `word`, such as `hw3`, speaks of an assignment and not of a person.
pub fn is_filler(word: &str) -> bool {
    const FILLERS: [&str; 12] = [
        "hw",
        "homework",
        "assignment",
        "lab",
        "project",
        "solution",
        "submission",
        "final",
        "v",
        "p",
        "q",
        "problem",
    ];
    FILLERS.contains(&word.trim_end_matches(|c: char| c.is_ascii_digit()))
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The last part of a path whose parts are joined by `/`.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// A file's name in two parts: `a.py.txt` is `a` and `.py.txt`. What follows the dot in `first.last`
/// or in `Dr. One` is no extension.
pub fn split_extension(name: &str) -> (&str, &str) {
    const OTHERS: &str = "txt zip ipynb html htm pdf doc docx odt rtf pages md png jpg jpeg heic \
        tar gz tgz rar 7z csv tsv xls xlsx ods json toml yml yaml log h";
    let is_extension = |ending: &str| {
        let ending = ending.to_lowercase();
        let mut languages = crate::language::ALL.iter();
        OTHERS.split(' ').any(|known| known == ending)
            || languages.any(|language| language.facts().extensions.contains(&&*ending))
    };
    let mut stem = name;
    while let Some((before, ending)) = stem.rsplit_once('.')
        && !before.is_empty()
        && is_extension(ending)
    {
        stem = before;
        // Only these are put after another extension. In `one.c.py`, the `c` is an initial.
        if !["txt", "zip", "gz", "pdf"].contains(&&*ending.to_lowercase()) {
            break;
        }
    }
    name.split_at(stem.len())
}

/// What follows the last dot in a file's name, in lower case.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or(String::new(), |(_, ending)| ending.to_lowercase())
}

/// The first few `names`, for a sentence.
pub fn some_of(names: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 4;
    let shown: Vec<&str> = names.iter().take(SHOWN).map(AsRef::as_ref).collect();
    match shown.split_last() {
        None => String::new(),
        Some((only, [])) => (*only).to_owned(),
        Some(_) if names.len() > SHOWN => {
            format!("{} and {} more", shown.join(", "), names.len() - SHOWN)
        }
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}

/// Whether `path` is named as an archive that is no zip. Such a one is not opened.
pub fn is_other_archive(path: &str) -> bool {
    ["tar", "gz", "tgz", "7z", "rar"].contains(&&*extension(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_punctuation_do_not_tell_names_apart() {
        for name in ["Stúdent O'One", "Stu\u{301}dent O’One", " STUDENT_oone "] {
            assert_eq!(words(name), ["student", "oone"], "{name}");
        }
    }

    #[test]
    fn names_that_are_not_utf8_stay_apart() {
        assert_eq!(of_file(OsStr::from_bytes(b"\xfcne")), "üne");
        assert_eq!(of_file(OsStr::from_bytes(b"\xf6ne")), "öne");
    }

    #[test]
    fn only_a_known_ending_is_an_extension() {
        assert_eq!(split_extension("one.PY.txt"), ("one", ".PY.txt"));
        assert_eq!(split_extension("one.c.py"), ("one.c", ".py"));
        assert_eq!(split_extension("student.one"), ("student.one", ""));
    }
}
