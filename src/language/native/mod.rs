//! What C and C++ share: the driver, the sanitizers, and a build in three parts. The driver's
//! sources and what is compiled from them are cached on their own, so a solution pays only for
//! itself.

pub mod compiler;
mod errors;
pub mod report;

use std::path::PathBuf;
use std::sync::Arc;

use super::cache::Built;
use super::export::{self, Escape, Sample, Standalone};
use super::job::{Job, Recipe, Runnable, owned};
use super::scan::Code;
use super::{Launch, Toolchain, Unbuilt};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::text::head;
use crate::sandbox::Invocation;
use crate::value::{Type, Value};

const DRIVER: &[(&str, &str)] = &[
    ("driver.h", include_str!("driver.h")),
    ("driver.c", include_str!("driver.c")),
    ("faults.c", include_str!("faults.c")),
];

/// Where prints go: to the judge, or in a build for debugging straight to the terminal.
const PRINTS: (&str, &str) = ("prints.c", include_str!("prints.c"));
const ATTACHED: (&str, &str) = ("attached.c", include_str!("attached.c"));

const GLUE: &str = "gridjudge_glue.h";
/// The glue for a file that has no entry point.
pub const NO_GLUE: &str = "#include \"driver.h\"\nvoid gridjudge_handle(void) {}\n";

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

/// Only bad accesses count. Recording where memory came from would slow every allocation, and
/// looking for use after return would move frames to the heap.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:quarantine_size_mb=8:malloc_context_size=0:\
    detect_stack_use_after_return=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_odr_violation=0:handle_abort=1:handle_sigill=1:print_legend=0";

/// How one of the two languages is compiled.
pub struct Dialect {
    /// Its own part of the driver, by name and text.
    pub files: Vec<(String, String)>,
    /// The one of them that goes before every solution. It is precompiled.
    pub prelude: &'static str,
    /// The compiler's word for such a header.
    pub header_kind: &'static str,
    pub flags: Vec<String>,
}

/// A compiler with the driver ready to link.
pub struct Builder<'a> {
    job: &'a Job<'a>,
    pub toolchain: Arc<Toolchain>,
    dialect: Dialect,
    sources: Built,
    compiled: Built,
}

impl<'a> Builder<'a> {
    pub fn new(job: &'a Job<'a>, mut dialect: Dialect) -> Result<Self, Unbuilt> {
        let toolchain = job.toolchain()?;
        dialect.files.extend(owned(&[if job.debugged.is_some() { ATTACHED } else { PRINTS }]));
        if job.debugged.is_some() {
            // Else clang leaves out the standard library's types, and a string cannot be printed.
            let types = compiler::is_clang(&toolchain).then_some(&"-fstandalone-debug");
            dialect.flags.extend(DEBUG_FLAGS.iter().chain(types).map(|&flag| flag.to_owned()));
        }
        let files = [owned(DRIVER), dialect.files.clone()].concat();
        // Clang's precompiled header names its sources, so they get a folder that does not move.
        let sources = job.make(&Recipe { files, ..Recipe::default() })?;
        let compile = || command(&toolchain, &sources);
        let precompile = compile()
            .args(&dialect.flags)
            .args(MACROS)
            .args(["-x", dialect.header_kind])
            .arg(sources.path().join(dialect.prelude))
            .args(["-o", &format!("{}.gch", dialect.prelude)]);
        let objects = units(&dialect).map(|name| {
            let step = match name.ends_with(".c") {
                true => compile().args(["-O2", "-x", "c"]),
                false => compile().args(&dialect.flags),
            };
            step.arg("-c").arg(sources.path().join(name)).args(["-o", &format!("{name}.o")])
        });
        let recipe = Recipe {
            steps: objects.chain([precompile]).collect(),
            readable: vec![sources.path().to_owned()],
            ..Recipe::default()
        };
        let failed = |words: &str| broken(&toolchain, "compile the judge's driver", words);
        let compiled = job.make(&recipe).map_err(|unbuilt| unbuilt.into_error(failed))?;
        Ok(Self { job, toolchain, dialect, sources, compiled })
    }

    /// The flags that put the precompiled prelude before a file.
    pub fn prelude(&self) -> Vec<String> {
        let (folder, name) = (self.compiled.path().display(), self.dialect.prelude);
        let header = format!("{folder}/{name}.gch");
        let flags: &[&str] = match compiler::is_clang(&self.toolchain) {
            // Sources that the cache has made again have new dates, and the same text.
            true => &["-include-pch", &header, "-Xclang", "-fno-validate-pch"],
            false => &["-iquote", &folder.to_string(), "-include", name],
        };
        flags.iter().map(|&flag| flag.to_owned()).collect()
    }

    /// Builds a worker from `text`, which stands for the user's file line by line, and its glue.
    pub fn link(&self, text: &str, glue: &str, flags: &[String]) -> Result<Built, Unbuilt> {
        let name = self.job.file_name();
        let objects =
            units(&self.dialect).map(|unit| self.compiled.path().join(format!("{unit}.o")));
        let step = command(&self.toolchain, &self.sources)
            .args(&self.dialect.flags)
            .args(flags)
            .args(MACROS)
            .args([&name, "-o", "worker"])
            .args(objects)
            .args(self.toolchain.notes[compiler::LINK_FLAGS].lines());
        let glue = forget_macros(&self.job.source.scan()) + glue;
        let origin = self.job.debugged.map(line_directive).unwrap_or_default();
        let text = format!("{origin}{}\n\n#include \"{GLUE}\"\n", without_optimise_pragmas(text));
        let built = self.job.make(&Recipe {
            files: vec![(name, text), (GLUE.to_owned(), glue)],
            steps: vec![step],
            readable: [&self.sources, &self.compiled].map(|built| built.path().to_owned()).to_vec(),
            executables: vec!["worker"],
        });
        let lacks_runtime = |line: &str| {
            line.contains("cannot find")
                && ["asan", "ubsan", "clang_rt"].iter().any(|library| line.contains(library))
                && !line.contains(&self.job.file_name())
        };
        match built {
            Err(Unbuilt::Rejected(words)) if words.lines().any(lacks_runtime) => {
                Err(broken(&self.toolchain, "link the sanitizers", &words).into())
            }
            built => built,
        }
    }

    /// The outcome of a build, and of one for which no glue could be written. A syntax error can
    /// hide the entry point, so the compiler speaks first.
    pub fn finish(
        &self,
        built: Result<Built, Unbuilt>,
        unfit: Option<Unbuilt>,
    ) -> Result<Runnable, Unbuilt> {
        let explain = |words: &str| errors::explain(words, self.job, self.sources.path());
        let built = built.map_err(|unbuilt| unbuilt.reworded(explain))?;
        if let Some(unfit) = unfit {
            return Err(unfit);
        }
        let worker = built.path().join("worker");
        Ok(Runnable {
            builds: vec![built],
            readable: self
                .toolchain
                .notes
                .get(compiler::RUNTIME)
                .iter()
                .map(PathBuf::from)
                .collect(),
            invocation: Box::new(move |launch| start(Invocation::new(&worker), launch)),
        })
    }
}

/// An exported program, with the command that builds it under AddressSanitizer.
pub fn standalone(
    job: &Job<'_>,
    sample: &Sample<'_>,
    name: &str,
    flags: &str,
    text: String,
) -> Standalone {
    let (compiler, source, program) = (job.tool(), sample.path(name), sample.path("main"));
    let command = format!(
        "{compiler} {flags} -g -fsanitize=address {source} -o {program} -lm && \
         ASAN_OPTIONS=detect_leaks=0 {program}"
    );
    Standalone { name: name.to_owned(), text, command, products: &["main"] }
}

/// A value that is no list, in the source of an exported program.
pub fn scalar(value: &Value, ty: &Type) -> String {
    match value {
        // Its digits alone would be too large.
        Value::Int(i64::MIN) => "LLONG_MIN".to_owned(),
        _ => export::scalar(value, ty, Escape::Octal),
    }
}

/// The driver's files that are compiled on their own.
fn units(dialect: &Dialect) -> impl Iterator<Item = &str> {
    let own = dialect.files.iter().map(|(name, _)| name.as_str());
    let names = DRIVER.iter().map(|&(name, _)| name).chain(own);
    names.filter(|name| name.ends_with(".c") || name.ends_with(".cpp"))
}

fn command(toolchain: &Toolchain, sources: &Built) -> Invocation {
    let compiler = Invocation::new(&toolchain.programs[0]).env("LC_ALL", "C");
    compiler.args(FLAGS).arg("-I").arg(sources.path())
}

/// Has the compiler take what follows for the file at `path`.
fn line_directive(path: &str) -> String {
    let escaped: String = path.bytes().map(|byte| format!("\\{byte:03o}")).collect();
    format!("#line 1 \"{escaped}\"\n")
}

fn start(worker: Invocation, launch: Launch) -> Invocation {
    // On Linux a worker may start no symbolizer, and GCC's own would use up the time limit.
    let frames = match launch.terse {
        true => "symbolize=0:stack_trace_format=-",
        false if cfg!(target_os = "linux") => "symbolize=0",
        false => "symbolize=1",
    };
    let worker = worker
        .env("ASAN_OPTIONS", format!("{ADDRESS_OPTIONS}:{frames}"))
        .env("UBSAN_OPTIONS", format!("print_stacktrace=1:print_summary=1:{frames}"));
    if launch.terse { worker.env("GRIDJUDGE_TERSE", "1") } else { worker }
}

fn broken(toolchain: &Toolchain, action: &str, words: &str) -> Diagnostic {
    let words = head(words.trim(), 600);
    let help = "it needs its standard library and its sanitizers: `apt install g++`, \
        `apt install libclang-rt-dev` for clang, or `dnf install libasan libubsan`";
    Diagnostic::new(format!("{} cannot {action}:\n{words}", toolchain.version)).help(help)
}

/// Lines that keep the file's macros, such as `#define int long long`, out of the glue.
fn forget_macros(code: &Code<'_>) -> String {
    let defines = code.tokens.windows(3).filter(|t| t[0].text == "#" && t[1].text == "define");
    defines.filter(|t| t[2].is_word()).map(|t| format!("#undef {}\n", t[2].text)).collect()
}

/// Such a pragma stops GCC from inlining the precompiled headers, and `Ofast` drops checks.
fn without_optimise_pragmas(text: &str) -> String {
    let is_pragma = |line: &str| {
        let squeezed: String = line.split_whitespace().take(4).collect();
        squeezed.starts_with("#pragmaGCCoptimize") && !line.ends_with('\\') && !line.contains("/*")
    };
    text.lines().map(|line| if is_pragma(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
}
