//! Rust: the file becomes a module of a small program, built by rustc or found in this binary.

mod compile;
mod crates;
mod declared;
mod embedded;
mod export;
mod export_nodes;
mod file;
mod glue;
mod grammar;
mod idioms;
mod imports;
mod libraries;
mod nodes;
mod starter;
mod tools;
mod types;

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::declared::Definition;
use super::export::{Sample, Standalone};
use super::job::{Job, Runnable};
use super::native::DEBUGGERS;
use super::openings::{Opening, Openings};
use super::syntax::Code;
use super::toolchain::{Selectors, Tool};
use super::{BuildError, Conventions, CrashReport, Facts, FailureKind, Language, Toolchain};
use crate::diagnostic::Result;
use crate::sandbox::Invocation;
use crate::value::Interface;
use compile::{Compiled, compile};
pub use embedded::serve;
use grammar::GRAMMAR;

pub struct Rust;

static FACTS: Facts = Facts {
    name: "rust",
    title: "Rust",
    extensions: &["rs"],
    time_factor: 1,
    baseline_mb: 8,
    collects_garbage: false,
    knows_chars: true,
    deep_recursion: "Use a loop with a Vec or VecDeque, or recurse in a thread with a larger \
        stack_size.",
    install: "install it from https://rustup.rs",
    echo: "impl Solution { fn echo(text: String) -> String { text } }",
    tools: &[Tool { variable: "GRIDJUDGE_RUSTC", names: &["rustc"], optional: false }],
    grammar: &GRAMMAR,
    idioms: &idioms::IDIOMS,
    openings: Openings {
        line_starts: &["fn ", "pub fn ", "impl "],
        rank: 2,
        keywords: &[
            ("struct", Opening::Class),
            ("impl", Opening::Braced),
            ("fn", Opening::Braced),
            ("pub", Opening::Braced),
        ],
    },
    conventions: Conventions {
        generated_folders: &["target"],
        placeholders: &["...", "None"],
        ..Conventions::USUAL
    },
    debuggers: DEBUGGERS,
    spare_driver: None,
};

impl Language for Rust {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn definitions<'a>(&self, code: &Code<'a>) -> Vec<Definition<'a>> {
        declared::definitions(code)
    }

    fn starter(&self, interface: &Interface) -> String {
        starter::write(interface)
    }

    fn probe(&self, found: &[PathBuf]) -> Result<Toolchain> {
        tools::probe(&found[0])
    }

    fn build(&self, job: &Job<'_>) -> Result<Runnable, BuildError> {
        if job.debugged.is_none()
            && let Some(index) = embedded::find(job)
        {
            return Ok(Runnable::fixed(Invocation {
                embedded: Some(index),
                ..Invocation::default()
            }));
        }
        let glue = glue::write(&job.source.text, job.interface);
        // A syntax error can hide the entry point, so the compiler speaks before we miss it.
        let built = compile(job, glue.as_deref().unwrap_or("pub fn serve() {}"));
        let Compiled { built, .. } =
            built.map_err(|build_error| build_error.reworded(|words| without_glue(words, job)))?;
        glue.map_err(|name| job.no_entry(&name))?;
        let worker = Runnable::fixed(Invocation::new(built.path().join("worker")));
        Ok(Runnable { builds: vec![built], ..worker })
    }

    fn export(&self, job: &Job<'_>, sample: &Sample<'_>) -> Result<Standalone, BuildError> {
        let glue =
            glue::write(&job.source.text, job.interface).map_err(|name| job.no_entry(&name))?;
        let edition = compile(job, &glue)?.edition;
        export::write(job, sample, edition).map_err(|name| job.no_entry(&name))
    }

    fn imported_files(&self, code: &Code<'_>, within: &Path, folder: &Path) -> Vec<PathBuf> {
        imports::imported_files(code, within, folder)
    }

    fn needed_imports(
        &self,
        code: &Code<'_>,
        marked: Range<usize>,
        folder: Option<&Path>,
    ) -> Vec<Range<usize>> {
        imports::needed_imports(code, marked, folder)
    }

    fn crash_report(&self, output: &str) -> Option<CrashReport> {
        stack_overflow(output).or_else(|| failed_allocation(output))
    }

    fn selectors(&self) -> Selectors {
        tools::selectors()
    }

    fn debugger_wrapper(&self, command: &str) -> Option<PathBuf> {
        tools::debugger_wrapper(command)
    }
}

fn stack_overflow(output: &str) -> Option<CrashReport> {
    let starts_at = output.rfind("\nthread '")?;
    if !output[starts_at..].contains("has overflowed its stack") {
        return None;
    }
    Some(CrashReport { failure_kind: FailureKind::Stack, message: String::new(), starts_at })
}

fn failed_allocation(output: &str) -> Option<CrashReport> {
    let starts_at = output.rfind("memory allocation of")?;
    let report = &output[starts_at..];
    if !report.contains("failed") {
        return None;
    }
    let message = report.lines().next()?.to_owned();
    Some(CrashReport { failure_kind: FailureKind::Memory, message, starts_at })
}

/// The compiler's errors about the user's files. If all its errors are about our glue, the
/// signature does not fit the problem.
fn without_glue(words: &str, job: &Job<'_>) -> String {
    let is_error =
        |block: &&str| !block.starts_with("error: aborting") && !block.contains("rustc --explain");
    let errors = words.split("\n\n").filter(is_error);
    let (ours, theirs): (Vec<&str>, Vec<&str>) =
        errors.partition(|error| is_in_our_files(error, job));
    if theirs.is_empty()
        && let Some(first) = ours.first()
    {
        let complaint = first.lines().next().unwrap_or_default();
        return format!("{}\n{complaint}", job.misfit(job.interface.entry()));
    }
    let theirs = theirs.join("\n\n").replace("__solution::", "").replace("__nodes::", "");
    theirs.lines().filter(|line| !line.contains("__glue")).collect::<Vec<_>>().join("\n")
}

/// Whether `error` has a place that is neither in the solution nor in one of its helper files.
fn is_in_our_files(error: &str, job: &Job<'_>) -> bool {
    let Some(place) = error.lines().find(|line| line.contains("--> ")) else { return false };
    let is_in =
        |path: &str| place.contains(&format!(" {path}:")) || place.contains(&format!("/{path}:"));
    !place.contains(&job.file_name()) && !job.helpers.files.iter().any(|helper| is_in(&helper.path))
}
