//! From a source file to a program that speaks the worker protocol (see docs/protocol.md).
//!
//! A language is one folder: its [`Facts`], its implementation of [`Language`], and a driver that is
//! written in that language. The rest of the judge knows a language only through those two.

mod attached;
pub mod background;
mod borrowed_nodes;
mod build_error;
mod c;
pub mod cache;
mod checker;
pub mod command;
mod comments;
mod cpp;
mod debuggers;
mod declared;
mod echo;
mod entry_name;
mod environment;
mod excerpt;
mod export;
mod facts;
mod fingerprint;
mod go;
mod head_start;
mod helpers;
pub mod idioms;
mod java;
mod job;
mod markers;
mod misnamed;
mod native;
mod next_save;
mod node;
mod openings;
mod program;
mod python;
mod recipe;
pub mod recognise;
pub mod rust;
mod source;
pub mod spares;
mod spelling;
mod stub;
mod syntax;
mod toolchain;

use std::ops::Range;
use std::path::{Path, PathBuf};

pub use attached::{Channels, Debuggable};
pub use build_error::BuildError;
pub use debuggers::{Breakpoints, DebuggerFacts, ExternalDebugger};
pub use declared::declared_in_starter;
pub use echo::Echo;
pub use entry_name::returns_no_value;
pub use environment::Environment;
pub use export::{Sample, Standalone, Step};
pub use facts::Facts;
pub use head_start::give_head_start;
pub use helpers::{MAX_HELPERS, Reason as WithheldBecause, Withheld};
pub use native::{OTHER_FILL_BYTES, Site};
pub use next_save::start_spares;
pub use openings::{Opening, of_text};
pub use program::{Program, ProgramKind};
pub use source::Source;
pub use syntax::Node;
pub use toolchain::Toolchain;

use crate::diagnostic::{Diagnostic, Result, suggest};
use crate::value::{Function, Interface};
use declared::Definition;
use facts::{Conventions, SpareDriver};
use job::{Job, Runnable};
use syntax::Code;
use toolchain::Selectors;

/// Every language, in the order in which messages and reports list them.
pub static ALL: &[&dyn Language] = &[
    &rust::Rust,
    &python::Python,
    &cpp::Cpp,
    &c::C,
    &java::Java,
    &node::Node::JavaScript,
    &node::Node::TypeScript,
    &go::Go,
];

/// The stack of a second try, after the runtime's own has overflowed.
pub const GENEROUS_STACK_MB: u64 = 256;

/// Every build calls the user's file this, plus its extension, so that the cache goes by content
/// alone. Messages get the user's own file name back.
const SOURCE_STEM: &str = "gridjudge_solution";

/// How one worker is to be started.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Launch {
    /// The memory limit, for the runtime's heap flag.
    pub memory_mb: u64,
    /// Run on a stack of [`GENEROUS_STACK_MB`]. The driver finds that number in
    /// `GRIDJUDGE_STACK_MB`.
    pub generous_stack: bool,
    /// Only the kind of a crash is wanted, so slow work on its message can be left out.
    pub probing: bool,
    /// The call is being timed without its prints, which go nowhere. The driver finds
    /// `GRIDJUDGE_MUTED` set, and may then skip formatting them.
    pub muted: bool,
}

/// Why a call gave no answer, in the words of the worker protocol.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FailureKind {
    Crash,
    Stack,
    Memory,
    /// The file cannot be run at all: it has a syntax error, or its types do not fit.
    Compile,
    /// The file lacks a function or a class that the problem asks for.
    NoEntry,
    /// It needs a library that this machine lacks.
    Missing,
}

/// What a worker's last output says about its death.
#[derive(Debug)]
pub struct CrashReport {
    pub failure_kind: FailureKind,
    /// The runtime's report, without the driver's frames.
    pub message: String,
    /// Where in the output that report starts; what comes before is the solution's own printing.
    pub starts_at: usize,
}

/// A language writes the methods that have no body here. It overrides one of the others only where
/// the default is not true of it.
pub trait Language: Sync {
    fn facts(&self) -> &'static Facts;

    /// The functions and methods that `code` defines, with the types that it gives them.
    fn definitions<'a>(&self, code: &Code<'a>) -> Vec<Definition<'a>>;

    /// A file that has LeetCode's signature for `interface`, builds, and fails when it is called.
    fn starter(&self, interface: &Interface) -> String;

    /// Asks the tools, which may be shims, what and where they really are. `found` has a path for
    /// each of the language's tools, which is empty for an optional one that is missing. The result
    /// is cached.
    fn probe(&self, found: &[PathBuf]) -> Result<Toolchain>;

    /// Makes a worker from the job's source, and says how to start it.
    fn build(&self, job: &Job<'_>) -> Result<Runnable, BuildError>;

    /// The file and one input as a program of its own, for a file that builds.
    fn export(&self, job: &Job<'_>, sample: &Sample<'_>) -> Result<Standalone, BuildError>;

    /// The files that `code` may import, as paths from the solution's `folder`. The code itself
    /// lies in the subfolder `within`, which is empty for the solution. Paths that lead to no file
    /// are passed over, so every place where an import could be found may be listed.
    fn imported_files(&self, _code: &Code<'_>, _within: &Path, _folder: &Path) -> Vec<PathBuf> {
        Vec::new()
    }

    /// The bytes of each import that lies outside the `marked` bytes of a plugin's file, and that
    /// the marked code needs. `folder` holds the file, if it is on disk.
    fn needed_imports(
        &self,
        _code: &Code<'_>,
        _marked: Range<usize>,
        _folder: Option<&Path>,
    ) -> Vec<Range<usize>> {
        Vec::new()
    }

    /// The resident size that is allowed on top of the memory limit, for the runtime itself.
    fn baseline_mb(&self) -> u64 {
        self.facts().baseline_mb
    }

    /// The argument that makes the language's first tool print its version.
    fn version_argument(&self) -> &'static str {
        "--version"
    }

    /// How to start its compiler as a spare, if that is slow to start.
    fn spare_compiler(&self, _job: &Job<'_>) -> Result<Option<spares::compiler::Plan>> {
        Ok(None)
    }

    /// Explains a worker that died without a word from its driver.
    fn crash_report(&self, _output: &str) -> Option<CrashReport> {
        None
    }

    /// Turns the addresses in a crash report's message into lines, where the worker could not.
    fn symbolise(&self, message: String, _program: &Program) -> String {
        message
    }

    /// How many parameters `function` has in this language, not counting a receiver.
    fn arity(&self, function: &Function) -> usize {
        function.params.len()
    }

    /// What this language's version managers go by when they choose a toolchain.
    fn selectors(&self) -> Selectors {
        Selectors::default()
    }

    /// The code of a Jupyter notebook's cell, as it can stand in a source file.
    fn notebook_cell(&self, cell: &str) -> String {
        cell.to_owned()
    }

    /// A program to run in place of the debugger `command`, which fits that to this language.
    fn debugger_wrapper(&self, _command: &str) -> Option<PathBuf> {
        None
    }

    /// If the `message` of a crash means that the user pressed Ctrl-C, the part of it that says
    /// where the solution was.
    fn place_of_interrupt<'m>(&self, _message: &'m str) -> Option<&'m str> {
        None
    }
}

/// The language with this name or file extension.
pub fn named(name: &str) -> Result<&'static dyn Language> {
    let plain = name.trim_start_matches('.').to_lowercase();
    let is_named = |facts: &Facts| {
        facts.name == plain
            || facts.title.to_lowercase() == plain
            || facts.extensions.contains(&&*plain)
    };
    ALL.iter().copied().find(|language| is_named(language.facts())).ok_or_else(|| {
        let help = suggest(name, ALL.iter().map(|language| language.facts().name));
        Diagnostic::new(format!("`{name}` is not a supported language"))
            .help(format!("{help} (--command runs any other)"))
    })
}

/// The language that a file's extension stands for.
pub fn of_path(path: &Path) -> Option<&'static dyn Language> {
    let extension = path.extension()?.to_str()?.to_lowercase();
    ALL.iter().copied().find(|language| language.facts().extensions.contains(&&*extension))
}
