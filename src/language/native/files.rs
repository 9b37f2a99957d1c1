//! The user's files as a build has them: the solution and its helper files, in a folder of their
//! own, where they neither hide the driver's files nor are hidden by them.

use std::path::Path;

use super::includes::{has_extension, quoted};
use crate::language::cache;
use crate::language::helpers::without_dots;
use crate::language::job::Job;
use crate::language::syntax::Code;

/// The folder of the user's files within a build.
pub const FOLDER: &str = "gridjudge_files/";

/// Reads `text` in the language of the job's solution.
pub fn parse<'t>(job: &Job<'_>, text: &'t str) -> Code<'t> {
    Code::new(text, job.source.grammar())
}

/// Whether the solution or one of its helper files has this word.
pub fn any_has(files: &[Code<'_>], word: &str) -> bool {
    files.iter().any(|code| code.has(&[word]))
}

/// Whether the helper file at `path` has a `main`.
pub fn has_main(job: &Job<'_>, path: &str) -> bool {
    let helper = job.helpers.files.iter().find(|helper| helper.path == path);
    helper.is_some_and(|helper| parse(job, &helper.text).has(&["main", "("]))
}

pub fn with_main_renamed(job: &Job<'_>, text: &str, name: &str) -> String {
    let code = parse(job, text);
    let calls = code.tokens.windows(2).filter(|pair| pair[0].text == "main" && pair[1].text == "(");
    code.edited(calls.map(|pair| (pair[0].bytes(), name.to_owned())))
}

pub fn digest_of_sources(job: &Job<'_>) -> String {
    let helpers = job.helpers.files.iter().flat_map(|helper| [&helper.path, &helper.text]);
    cache::digest([&job.source.text].into_iter().chain(helpers))
}

/// The helper files that are compiled on their own, such as a helpers.c that implements helpers.h.
/// They have one of `extensions`, and neither `solution` nor another helper file includes them.
pub fn implementations<'j>(job: &'j Job<'_>, solution: &str, extensions: &[&str]) -> Vec<&'j str> {
    let mut included = quoted(&parse(job, solution), Path::new(""));
    for helper in &job.helpers.files {
        let within = Path::new(&helper.path).parent().unwrap_or(Path::new(""));
        included.extend(quoted(&parse(job, &helper.text), within));
    }
    let is_compiled = |path: &&str| {
        let path = Path::new(path);
        has_extension(path, extensions) && !included.iter().any(|other| same_place(other, path))
    };
    job.helpers.files.iter().map(|helper| helper.path.as_str()).filter(is_compiled).collect()
}

/// Whether `written`, which may have `.` and `..` in it, leads to `path`.
pub fn same_place(written: &Path, path: &Path) -> bool {
    without_dots(written) == path
}

/// In a build for debugging, the line that has the compiler take the file at `path` for the user's
/// own. Other builds add no line, since GCC would then quote the wrong ones in its errors.
pub fn line_directive(job: &Job<'_>, path: &str) -> String {
    let Some(solution) = job.debugged.map(Path::new) else { return String::new() };
    let own = if path == job.file_name() { solution } else { &solution.with_file_name(path) };
    let own = own.to_string_lossy();
    let escaped: String = own.bytes().map(|byte| format!("\\{byte:03o}")).collect();
    format!("#line 1 \"{escaped}\"\n")
}

/// Lines that keep the files' macros, such as `#define int long long`, out of the glue.
pub fn forget_macros(files: &[Code<'_>]) -> String {
    let mut lines = String::new();
    for run in files.iter().flat_map(|code| code.tokens.windows(3)) {
        let name = run[2];
        if run[0].text == "#" && run[1].text == "define" && name.is_word() {
            lines += &format!("#undef {}\n", name.text);
        }
    }
    lines
}

/// Blanks each `#pragma GCC optimize`. Such a pragma stops GCC from inlining the precompiled
/// headers, and `Ofast` drops checks.
pub fn without_optimise_pragmas(text: &str) -> String {
    let is_pragma = |line: &str| {
        let squeezed: String = line.split_whitespace().take(4).collect();
        squeezed.starts_with("#pragmaGCCoptimize") && !line.ends_with('\\') && !line.contains("/*")
    };
    text.lines().map(|line| if is_pragma(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
}
