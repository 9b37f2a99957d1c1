//! Moving a solution and its helper files into one package.
//!
//! Their `package` lines may differ, be missing, or not fit their folders. In one package they find
//! each other all the same. It must have a name, or there could be no static imports from it.

use std::ops::Range;
use std::path::Path;

use super::grammar::GRAMMAR;
use super::{header, names};
use crate::language::job::Job;
use crate::language::syntax::Code;

/// The packages that the files were written for, and the classes in them.
pub struct Packages<'a> {
    packages: Vec<Vec<&'a str>>,
    classes: Vec<&'a str>,
}

impl<'a> Packages<'a> {
    pub fn of(job: &'a Job<'_>) -> Self {
        let solution = job.source.parse();
        let mut packages = vec![header::package(&solution)];
        let mut classes = names::declared_classes(&solution);
        for helper in &job.helpers.files {
            let code = Code::new(&helper.text, &GRAMMAR);
            let subfolder = Path::new(&helper.path).parent().unwrap_or(Path::new(""));
            packages.push(header::package(&code));
            packages.push(subfolder.iter().filter_map(|part| part.to_str()).collect());
            classes.extend(names::declared_classes(&code));
        }
        packages.retain(|package| !package.is_empty());
        Self { packages, classes }
    }

    /// `text` with its imports from these packages turned to the package `target`, and with no
    /// package in front of their classes elsewhere. Everything stays on its line.
    pub fn redirect(&self, text: &str, target: &str) -> String {
        let code = Code::new(text, &GRAMMAR);
        let imports = header::imports(&code);
        let mut edits = Vec::new();
        for at in 0..code.tokens.len() {
            let Some(prefix) = self.prefix_at(&code, at) else { continue };
            let bytes = code.bytes(prefix.clone());
            let mut replacement: String = text[bytes.clone()].matches('\n').collect();
            if imports.iter().any(|import| import.tokens.contains(&at)) {
                replacement = format!("{replacement}{target}.");
            }
            let width = bytes.len();
            edits.push((bytes, format!("{replacement:>width$}")));
        }
        code.edited(edits)
    }

    /// The tokens of `a.b.`, if one of the packages stands at `at` in front of a class or a `*`.
    fn prefix_at(&self, code: &Code<'_>, at: usize) -> Option<Range<usize>> {
        if code.word(at + 1) != "." || matches!(code.word(at.wrapping_sub(1)), "." | "package") {
            return None;
        }
        let name = header::dotted_name(code, at);
        let is_prefix = |package: &&Vec<&str>| match name.strip_prefix(&package[..]) {
            Some([next, ..]) => *next == "*" || self.classes.contains(next),
            _ => false,
        };
        let package = self.packages.iter().find(is_prefix)?;
        Some(at..at + 2 * package.len())
    }
}
