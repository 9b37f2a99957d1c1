//! What C and C++ share: the driver, the sanitizers, and a build in three parts. The driver's
//! sources and what is compiled from them are cached on their own, so a solution pays only for
//! itself.

pub mod compiler;
mod debuggers;
mod declarators;
pub mod declared;
mod errors;
pub mod export;
pub mod files;
mod fill;
pub mod grammar;
pub mod idioms;
pub mod includes;
mod link;
pub mod nodes;
mod refill;
pub mod report;
mod scopes;
mod shared;
mod types;
mod unset;
mod wrapper;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

pub use debuggers::DEBUGGERS;
pub use export::{scalar, standalone};
pub use fill::Site;
pub use link::{Attempt, ExportPlan};
pub use refill::OTHER_FILL_BYTES;

use super::cache::Built;
use super::job::{Job, Runnable};
use super::recipe::{Recipe, owned};
use super::{BuildError, Launch, Toolchain};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::text::head;
use crate::sandbox::Invocation;
use crate::value::Function;

const DRIVER: &[(&str, &str)] = &[
    ("driver.h", include_str!("driver.h")),
    ("driver.c", include_str!("driver.c")),
    ("faults.c", include_str!("faults.c")),
    ("fill.h", include_str!("fill.h")),
    ("fill.c", include_str!("fill.c")),
    ("inputs.c", include_str!("inputs.c")),
    ("nodes.h", include_str!("nodes.h")),
    ("numbering.h", include_str!("numbering.h")),
    ("numbering.c", include_str!("numbering.c")),
    ("pointers.h", include_str!("pointers.h")),
    ("pointers.c", include_str!("pointers.c")),
    ("read_nodes.c", include_str!("read_nodes.c")),
    ("write_nodes.c", include_str!("write_nodes.c")),
    ("switches.h", include_str!("switches.h")),
    ("switches.c", include_str!("switches.c")),
];

/// The subfolder of the driver's files, which keeps their names apart from any that a solution
/// may include.
const DRIVER_FOLDER: &str = "gridjudge";

/// Where prints go: to the judge, or in a build for debugging straight to the terminal.
const PRINTS: (&str, &str) = ("prints.c", include_str!("prints.c"));
const ATTACHED: (&str, &str) = ("attached.c", include_str!("attached.c"));

const GLUE: &str = "gridjudge_glue.h";
/// The glue for a file that has no entry point.
pub const NO_GLUE: &str = "#include <gridjudge/driver.h>\nvoid gridjudge_handle(void) {}\n";

const FLAGS: &[&str] = &[
    "-pipe",
    "-fdiagnostics-color=never",
    // Lines and inlined calls, in the form that every addr2line reads.
    "-gdwarf-4",
    "-g1",
    "-fno-omit-frame-pointer",
    // Recursion without end is to overflow the stack, not to turn into a loop.
    "-fno-optimize-sibling-calls",
    // As on LeetCode's x86-64; Linux on Arm differs.
    "-fsigned-char",
    // The solution's names must not replace those that the libraries use among themselves.
    "-fvisibility=hidden",
    // Fortified functions would abort before the sanitizer could say why.
    "-U_FORTIFY_SOURCE",
    #[cfg(target_os = "linux")]
    "-fno-pie",
];

/// For a solution and its prelude alike: GCC silently passes over a precompiled header that was
/// made with other macros.
const MACROS: [&str; 2] = ["-pthread", "-Dmain=gridjudge_main"];

/// These come last, and so override the others. The sanitizers stay, to stop at a bad access.
const DEBUG_FLAGS: &[&str] = &["-O0", "-g2"];

const ADDRESS_VARIABLE: &str = "ASAN_OPTIONS";
/// Only bad accesses count. Recording where memory came from would slow every allocation, and
/// looking for use after return would move frames to the heap.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=8:malloc_context_size=0:\
    detect_stack_use_after_return=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_odr_violation=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_legend=0";

/// One of the two languages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Native {
    C,
    Cpp,
}

impl Native {
    pub fn is_cpp(self) -> bool {
        self == Self::Cpp
    }
}

/// How one of the two languages is compiled.
pub struct Dialect {
    /// Its own part of the driver, by name and text.
    pub files: Vec<(String, String)>,
    /// The one of them that goes before every solution. It is precompiled.
    pub prelude: &'static str,
    /// Files that stand in for headers of the library, by name and text.
    pub library_headers: Vec<(String, String)>,
    /// The extensions of the helper files that are compiled on their own.
    pub source_extensions: &'static [&'static str],
    pub language: Native,
    pub flags: Vec<String>,
}

impl Dialect {
    /// Adds the files and flags that depend on the job and on the compiler.
    fn fit_to(&mut self, job: &Job<'_>, toolchain: &Toolchain) {
        self.files.extend(owned(&nodes::headers(self.language)));
        if job.debugged.is_some() {
            self.files.extend(owned(&[ATTACHED]));
            self.flags.extend(DEBUG_FLAGS.iter().map(|&flag| flag.to_owned()));
            if compiler::is_clang(toolchain) {
                // Otherwise clang leaves out the library's types, and a string cannot be printed.
                self.flags.push("-fstandalone-debug".to_owned());
            }
        } else {
            self.files.extend(owned(&[PRINTS]));
        }
        if compiler::fills_variables(toolchain) {
            self.flags.push(compiler::PATTERN_FLAG.to_owned());
        }
    }
}

/// A compiler with the driver's sources.
pub struct Builder<'a> {
    job: &'a Job<'a>,
    pub toolchain: Arc<Toolchain>,
    dialect: Dialect,
    /// The driver's sources.
    sources: Built,
    /// The driver's objects, once they have been needed.
    objects: OnceLock<Result<Built, Diagnostic>>,
}

impl<'a> Builder<'a> {
    pub fn new(job: &'a Job<'a>, mut dialect: Dialect) -> Result<Self, BuildError> {
        let toolchain = job.toolchain()?;
        dialect.fit_to(job, &toolchain);
        // Clang's precompiled header names its sources, so they get a folder that does not move.
        let sources = job.make(&Recipe { files: driver_files(&dialect), ..Recipe::default() })?;
        Ok(Self { job, toolchain, dialect, sources, objects: OnceLock::new() })
    }

    /// Turns a build into something to run. `unfit` is the reason why no glue could be written, if
    /// none could. A syntax error can hide the entry point, so the compiler's errors come first.
    pub fn finish(
        &self,
        built: Result<Built, BuildError>,
        unfit: Option<BuildError>,
    ) -> Result<Runnable, BuildError> {
        let explain = |words: &str| errors::explain(words, self.job, self.sources.path());
        let built = match built {
            Err(build_error) if !self.job.switched => return Err(build_error.reworded(explain)),
            built => built?,
        };
        if let Some(unfit) = unfit {
            return Err(unfit);
        }
        let worker = built.path().join("worker");
        Ok(Runnable {
            builds: vec![built],
            readable: compiler::listed(&self.toolchain, compiler::RUNTIME)
                .map(PathBuf::from)
                .collect(),
            invocation: Box::new(move |launch| {
                with_sanitizer_options(Invocation::new(&worker), launch)
            }),
        })
    }
}

/// The body of the glue for a codec, whose requests have a constructor and one call. For each of
/// its `methods`, `statements` gives those that read the argument, make the call and write the
/// result. Only the call is timed.
pub fn codec_glue<E>(
    methods: &[Function],
    statements: impl Fn(&Function) -> Result<[String; 3], E>,
) -> Result<String, E> {
    let mut body = "gridjudge_open_calls();\ngridjudge_next_call();\n".to_owned();
    for method in methods {
        let [read, call, write] = statements(method)?;
        body += &format!(
            "if (gridjudge_call_is({:?})) {{\n{read}gridjudge_start();\n{call}gridjudge_stop();\n\
            gridjudge_write_open();\ngridjudge_write_null();\n{write}\
            gridjudge_write_close();\n}}\n",
            method.name
        );
    }
    Ok(body)
}

/// The driver's sources and the stand-ins for library headers, by their paths in a build.
fn driver_files(dialect: &Dialect) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for (name, text) in owned(DRIVER).into_iter().chain(dialect.files.clone()) {
        files.push((format!("{DRIVER_FOLDER}/{name}"), text));
    }
    files.extend(dialect.library_headers.clone());
    files
}

/// The driver's files that are compiled on their own.
fn units(dialect: &Dialect) -> impl Iterator<Item = &str> {
    let own = dialect.files.iter().map(|(name, _)| name.as_str());
    let names = DRIVER.iter().map(|&(name, _)| name).chain(own);
    names.filter(|name| name.ends_with(".c") || name.ends_with(".cpp"))
}

fn command(toolchain: &Toolchain, sources: &Built) -> Invocation {
    compiler::invocation(toolchain).args(FLAGS).arg("-I").arg(sources.path())
}

/// `worker` with the sanitizers' options for this `launch`.
fn with_sanitizer_options(worker: Invocation, launch: Launch) -> Invocation {
    let frames = if launch.probing {
        "symbolize=0:stack_trace_format=-"
    } else if cfg!(target_os = "linux") {
        // On Linux a worker may start no symbolizer, and GCC's own would use up the time limit.
        "symbolize=0"
    } else {
        "symbolize=1"
    };
    let worker = worker
        .env(ADDRESS_VARIABLE, format!("{ADDRESS_OPTIONS}:{frames}"))
        .env("UBSAN_OPTIONS", format!("print_stacktrace=1:print_summary=1:{frames}"));
    if launch.probing { worker.env("GRIDJUDGE_PROBING", "1") } else { worker }
}

/// The error for a compiler that cannot do `action`, through no fault of the solution.
fn broken(toolchain: &Toolchain, action: &str, words: &str) -> Diagnostic {
    let words = head(words.trim(), 600);
    let help = "it needs its standard library and its sanitizers: `apt install g++`, \
        `apt install libclang-rt-dev` for clang, or `dnf install libasan libubsan`";
    Diagnostic::new(format!("{} cannot {action}:\n{words}", toolchain.version)).help(help)
}
