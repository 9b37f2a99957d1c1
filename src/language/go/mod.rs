//! Go: the standard library and the driver are compiled once. Each solution then needs only the
//! compiler and the linker, so no two of them share a cache that they could write to.

mod declared;
mod export;
mod export_nodes;
mod glue;
mod grammar;
mod helpers;
mod idioms;
mod imports;
mod library;
mod link;
mod names;
mod starter;
mod tools;
mod types;

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::declared::Definition;
use super::export::{Sample, Standalone};
use super::job::{Job, Runnable};
use super::openings::{Opening, Openings};
use super::syntax::Code;
use super::toolchain::{Selectors, Tool};
use super::{BuildError, Conventions, CrashReport, Facts, FailureKind, Language, Toolchain};
use crate::diagnostic::Result;
use crate::sandbox::Invocation;
use crate::value::Interface;
use grammar::GRAMMAR;
use link::{HELPER_MARK, link};

/// The keyword that starts a goroutine, and the functions of the standard library that do.
const STARTERS_OF_GOROUTINES: [&str; 5] = ["go", "Go", "AfterFunc", "SetFinalizer", "AddCleanup"];

/// How the runtime's reports start, and what each means. The first that is found counts.
const REPORT_OPENINGS: [(&str, FailureKind); 5] = [
    ("runtime: goroutine stack exceeds", FailureKind::Stack),
    ("fatal error: runtime: out of memory", FailureKind::Memory),
    ("runtime: out of memory", FailureKind::Memory),
    ("fatal error: ", FailureKind::Crash),
    ("panic: ", FailureKind::Crash),
];

pub struct Go;

static FACTS: Facts = Facts {
    name: "go",
    title: "Go",
    extensions: &["go"],
    time_factor: 1,
    baseline_mb: 16,
    collects_garbage: true,
    knows_chars: true,
    deep_recursion: "Use a loop with a slice as the stack, or move large arrays out of the \
        recursive function.",
    install: "install it from https://go.dev/dl",
    echo: "func echo(text string) string { return text }",
    tools: &[Tool { variable: "GRIDJUDGE_GO", names: &["go"], optional: false }],
    grammar: &GRAMMAR,
    idioms: &idioms::IDIOMS,
    openings: Openings {
        line_starts: &["func "],
        rank: 3,
        keywords: &[("type", Opening::Class), ("func", Opening::Braced)],
    },
    conventions: Conventions::USUAL,
    debuggers: &[],
    spare_driver: None,
};

impl Language for Go {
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
        let (built, _) = link(job)?;
        let worker = built.path().join("worker");
        let starts_goroutines = starts_goroutines(job);
        Ok(Runnable {
            builds: vec![built],
            readable: Vec::new(),
            invocation: Box::new(move |launch| {
                let invocation = Invocation::new(&worker)
                    .env("GRIDJUDGE_MEMORY_MB", launch.memory_mb.to_string())
                    .env("GODEBUG", "gcshrinkstackoff=1");
                if starts_goroutines {
                    // Every thread is then timed. On a second processor, the scheduler would spin
                    // and the collector fill the idle time, and both would count as the solution's.
                    invocation.env("GRIDJUDGE_GOROUTINES", "1").env("GOMAXPROCS", "1")
                } else {
                    invocation.env("GOMAXPROCS", "2")
                }
            }),
        })
    }

    fn export(&self, job: &Job<'_>, sample: &Sample<'_>) -> Result<Standalone, BuildError> {
        let (_, inputs) = link(job)?;
        export::write(job, sample, &inputs).map_err(|name| job.no_entry(&name))
    }

    fn imported_files(&self, code: &Code<'_>, _within: &Path, folder: &Path) -> Vec<PathBuf> {
        helpers::imported_files(code, folder)
    }

    fn needed_imports(
        &self,
        code: &Code<'_>,
        marked: Range<usize>,
        _folder: Option<&Path>,
    ) -> Vec<Range<usize>> {
        imports::needed_outside(code, &marked)
    }

    fn selectors(&self) -> Selectors {
        Selectors {
            variables: &["GOROOT"],
            variable_prefixes: &["GOENV_"],
            files: &[".go-version"],
            ..Selectors::default()
        }
    }

    fn version_argument(&self) -> &'static str {
        "version"
    }

    fn crash_report(&self, output: &str) -> Option<CrashReport> {
        // Every report of the runtime's ends with the goroutines' stacks.
        let report = &output[..output.rfind("\ngoroutine ")?];
        let (starts_at, failure_kind) = REPORT_OPENINGS
            .into_iter()
            .find_map(|(opening, failure_kind)| Some((report.rfind(opening)?, failure_kind)))?;
        let mut lines = output[starts_at..].lines();
        let reason = lines.next().unwrap_or_default();
        let mut message = String::new();
        if failure_kind == FailureKind::Crash {
            message += reason;
        }
        if let Some(place) = lines.find_map(own_place) {
            message += &format!("\n    at {place}");
        }
        Some(CrashReport { failure_kind, message: message.trim().to_owned(), starts_at })
    }
}

/// The file and line in a line of a stack trace, if they are the solution's or a helper file's.
fn own_place(line: &str) -> Option<&str> {
    let place = match line.split_once(HELPER_MARK) {
        Some((_, place)) => place,
        None => &line[line.find(super::SOURCE_STEM)?..],
    };
    place.split(" +0x").next()?.split(" fp=").next()
}

fn starts_goroutines(job: &Job<'_>) -> bool {
    let files = job.parsed_files();
    STARTERS_OF_GOROUTINES.iter().any(|word| files.iter().any(|code| code.has(&[word])))
}
