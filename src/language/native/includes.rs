//! The preprocessor's lines: which files a solution includes, and which of them it needs.

use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::language::syntax::Code;

/// What leetgo's harness includes and uses.
const PLUGIN_HEADER: &str = "LC_IO.h";
const PLUGIN_NAMESPACE: &str = "LeetCodeIO";

/// The namespaces of the standard library and of its GNU extensions.
const LIBRARY_NAMESPACES: [&str; 3] = ["std", "__gnu_cxx", "__gnu_pbds"];
const LIBRARY_FOLDERS: [&str; 3] = ["bits/", "ext/", "sys/"];
/// The headers of C and POSIX that a solution may want, and that no prelude has.
const SYSTEM_HEADERS: &[&str] = &[
    "alloca.h",
    "complex.h",
    "fenv.h",
    "immintrin.h",
    "pthread.h",
    "search.h",
    "setjmp.h",
    "signal.h",
    "stdalign.h",
    "stdatomic.h",
    "strings.h",
    "tgmath.h",
    "unistd.h",
    "wchar.h",
    "wctype.h",
];

/// The tokens of each line that starts with `#`, and of the lines that continue it.
pub fn directives(code: &Code<'_>) -> Vec<Range<usize>> {
    let count = code.tokens.len();
    let mut directives = Vec::new();
    for start in (0..count).filter(|&at| code.word(at) == "#" && code.starts_line(at)) {
        let end = (start + 1..count).find(|&at| code.starts_line(at)).unwrap_or(count);
        directives.push(start..end);
    }
    directives
}

/// What a directive includes, with the quotes or angle brackets around it.
fn included<'a>(code: &Code<'a>, directive: &Range<usize>) -> Option<&'a str> {
    if code.word(directive.start + 1) != "include" {
        return None;
    }
    Some(code.slice(directive.start + 2..directive.end))
}

fn between(text: &str, opener: char, closer: char) -> Option<&str> {
    text.strip_prefix(opener)?.strip_suffix(closer)
}

/// The files that `code` includes in quotes, as paths from the solution's folder. The code itself
/// lies in the subfolder `within`.
pub fn quoted(code: &Code<'_>, within: &Path) -> Vec<PathBuf> {
    let name = |directive| between(included(code, directive)?, '"', '"');
    directives(code).iter().filter_map(name).map(|name| within.join(name)).collect()
}

/// The files that `code` includes, and for each header the file that would implement it. That file
/// has one of `extensions`.
pub fn imported_files(code: &Code<'_>, within: &Path, extensions: &[&str]) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for path in quoted(code, within) {
        if !has_extension(&path, extensions) {
            paths.extend(extensions.iter().map(|extension| path.with_extension(extension)));
        }
        paths.push(path);
    }
    paths
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own == *extension))
}

/// The bytes of each `#include` and `using` before the `marked` bytes that is no part of a harness.
pub fn needed(code: &Code<'_>, marked: Range<usize>, folder: Option<&Path>) -> Vec<Range<usize>> {
    let before_marked = code.tokens.partition_point(|token| token.start < marked.start);
    let mut kept = Vec::new();
    let mut has_helper = false;
    // What lies under an `#ifdef` is for the author's own machine.
    let mut open_conditions = 0;
    for directive in directives(code).into_iter().filter(|tokens| tokens.end <= before_marked) {
        match code.word(directive.start + 1) {
            "if" | "ifdef" | "ifndef" => open_conditions += 1,
            "endif" => open_conditions -= 1,
            _ => {}
        }
        let Some(target) = included(code, &directive) else { continue };
        let is_helper = between(target, '"', '"').is_some_and(|name| lies_beside(name, folder));
        let is_library = between(target, '<', '>').is_some_and(is_library_header);
        if open_conditions == 0 && (is_helper || is_library) {
            has_helper |= is_helper;
            kept.push(code.bytes(directive));
        }
    }
    for at in (0..before_marked).filter(|&at| code.word(at) == "using") {
        let Some(end) = (at..before_marked).find(|&end| code.word(end) == ";") else { continue };
        let name = code.word(if code.word(at + 1) == "namespace" { at + 2 } else { at + 1 });
        let is_known =
            LIBRARY_NAMESPACES.contains(&name) || (has_helper && name != PLUGIN_NAMESPACE);
        let is_alias = code.mentions(at..end, "=");
        if is_known && !is_alias && code.enclosing(at).is_none() {
            kept.push(code.bytes(at..end + 1));
        }
    }
    kept
}

fn lies_beside(name: &str, folder: Option<&Path>) -> bool {
    let is_below = Path::new(name).is_relative() && !name.contains("..");
    is_below
        && !name.ends_with(PLUGIN_HEADER)
        && folder.is_some_and(|folder| folder.join(name).is_file())
}

fn is_library_header(name: &str) -> bool {
    // The headers of C++ itself have no folder and no extension.
    !name.contains(['/', '.'])
        || LIBRARY_FOLDERS.iter().any(|folder| name.starts_with(folder))
        || SYSTEM_HEADERS.contains(&name)
}
