//! Finding the files beside a Go solution that declare what it uses.
//!
//! Go takes every file in a folder as part of one package, but the folder may also hold other
//! people's submissions. So a neighbour is taken only if it declares a name that is missing, and
//! only if Go itself would take the two files together.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::grammar::GRAMMAR;
use super::names;
use crate::files::decode_lossy;
use crate::language::helpers::Helper;
use crate::language::syntax::Code;

/// The judge reads no larger source file.
const MAX_FILE_BYTES: u64 = 1 << 20;

/// Where several files declare a name, one whose own name has such a word is preferred.
const HELPER_WORDS: [&str; 4] = ["helper", "util", "common", "lib"];

/// A file that may be a helper.
struct Neighbour<'a> {
    name: &'a str,
    code: Code<'a>,
    declared: BTreeSet<&'a str>,
}

impl<'a> Neighbour<'a> {
    fn new(name: &'a str, text: &'a str) -> Self {
        let code = Code::new(text, &GRAMMAR);
        Self { name, declared: names::top_level(&code), code }
    }

    /// Whether it is a whole program, or a plugin's file for some problem.
    fn stands_alone(&self) -> bool {
        self.declared.contains("main") || self.code.text.contains("@lc code=")
    }

    fn is_named_as_helper(&self) -> bool {
        let name = self.name.to_lowercase();
        HELPER_WORDS.iter().any(|word| name.contains(word))
    }

    fn has_methods_of(&self, types: &BTreeSet<&str>) -> bool {
        !names::receivers(&self.code).is_disjoint(types)
    }
}

/// See [`crate::language::Language::imported_files`]. A file that lacks nothing reads no other.
pub fn imported_files(code: &Code<'_>, folder: &Path) -> Vec<PathBuf> {
    let mut missing = names::undeclared(code);
    if missing.is_empty() {
        return Vec::new();
    }
    let files = read_go_files(folder);
    let mut neighbours: Vec<_> =
        files.iter().map(|(name, text)| Neighbour::new(name, text)).collect();
    neighbours.retain(|other| package(&other.code) == package(code) && !other.stands_alone());
    neighbours.sort_by_key(|other| (!other.is_named_as_helper(), other.name));

    let mut declared = names::top_level(code);
    // The names that the chosen files declare.
    let mut borrowed = BTreeSet::new();
    let mut chosen = Vec::new();
    // Another solution to the same problem declares one of the same names, and so never fits.
    while let Some(at) = neighbours.iter().position(|other| {
        let declares_missing = !other.declared.is_disjoint(&missing);
        other.declared.is_disjoint(&declared)
            && (declares_missing || other.has_methods_of(&borrowed))
    }) {
        let helper = neighbours.remove(at);
        declared.extend(&helper.declared);
        borrowed.extend(&helper.declared);
        missing.extend(names::undeclared(&helper.code));
        missing.retain(|name| !declared.contains(name));
        chosen.push(PathBuf::from(helper.name));
    }
    chosen
}

/// The names that the compiler's `words` call undefined.
pub fn undefined(words: &str) -> BTreeSet<&str> {
    let complaints = words.lines().filter_map(|line| line.split_once(": undefined: "));
    complaints.filter_map(|(_, rest)| rest.split(' ').next()).collect()
}

/// Moves to `taken` those of the `spare` files that declare an `undefined` name, or methods of a
/// type in a file that is taken. False if there are none.
pub fn take_needed<'a>(
    undefined: &BTreeSet<&str>,
    spare: &mut Vec<&'a Helper>,
    taken: &mut Vec<&'a Helper>,
) -> bool {
    let read = |helper: &'a Helper| Neighbour::new(&helper.path, &helper.text);
    let mut declared: BTreeSet<&str> =
        taken.iter().flat_map(|&helper| read(helper).declared).collect();
    let count_before = taken.len();
    while let Some(at) = spare.iter().position(|&helper| {
        let file = read(helper);
        let declares_undefined = !file.declared.is_disjoint(undefined);
        file.declared.is_disjoint(&declared)
            && (declares_undefined || file.has_methods_of(&declared))
    }) {
        let helper = spare.remove(at);
        declared.extend(read(helper).declared);
        taken.push(helper);
    }
    taken.len() > count_before
}

/// Files that are written for LeetCode have no package clause, and count as `main`.
fn package<'a>(code: &Code<'a>) -> &'a str {
    if code.word(0) == "package" { code.word(1) } else { "main" }
}

/// The name and text of each file in `folder` that Go would build.
fn read_go_files(folder: &Path) -> Vec<(String, String)> {
    let read = |entry: fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        if !name.ends_with(".go") || name.ends_with("_test.go") || name.starts_with(['.', '_']) {
            return None;
        }
        let metadata = entry.metadata().ok()?;
        if !metadata.is_file() || metadata.len() > MAX_FILE_BYTES {
            return None;
        }
        Some((name, decode_lossy(&fs::read(entry.path()).ok()?).0))
    };
    folder.read_dir().into_iter().flatten().flatten().filter_map(read).collect()
}
