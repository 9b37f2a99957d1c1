//! C++: the file is compiled after the precompiled standard headers, with glue after it.

mod arrays;
mod build;
mod declared;
mod export;
mod glue;
pub(super) mod grammar;
mod idioms;
mod names;
mod newer;
mod starter;
mod statements;
mod types;

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::declared::Definition;
use super::export::{Sample, Standalone};
use super::job::{Job, Runnable};
use super::native::nodes::Nodes;
use super::native::{Builder, DEBUGGERS, Native, compiler, includes, report};
use super::openings::{Opening, Openings};
use super::syntax::Code;
use super::toolchain::Tool;
use super::{BuildError, Conventions, CrashReport, Facts, Language, Program, Toolchain};
use crate::diagnostic::{Diagnostic, Result};
use crate::sandbox::ask;
use crate::value::Interface;
use build::{compile, dialect, respelt};

pub struct Cpp;

static FACTS: Facts = Facts {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
    time_factor: 3,
    baseline_mb: 32,
    collects_garbage: false,
    knows_chars: true,
    deep_recursion: "Use a loop with a std::stack or a std::queue.",
    install: "install g++ or clang++ (`apt install g++`, or `xcode-select --install` on a Mac)",
    echo: "struct Solution { string echo(string text) { return text; } };",
    tools: &[Tool {
        variable: "GRIDJUDGE_CXX",
        names: &["g++", "clang++", "c++"],
        optional: false,
    }],
    grammar: &grammar::GRAMMAR,
    idioms: &idioms::IDIOMS,
    openings: Openings {
        line_starts: &["public:", "using namespace", "#include"],
        rank: 4,
        keywords: &[
            ("class", Opening::Class),
            ("struct", Opening::Class),
            ("public:", Opening::Section),
            ("private:", Opening::Section),
        ],
    },
    conventions: Conventions::USUAL,
    debuggers: DEBUGGERS,
    spare_driver: None,
};

/// The newest first, by the names that a compiler has for them while they are drafts too.
const STANDARDS: [(&str, &str); 4] =
    [("2c", "C++26"), ("2b", "C++23"), ("2a", "C++20"), ("17", "C++17")];
/// The notes that hold the standard's flag, and whether a lambda may have a `this` parameter.
const STANDARD: &str = "standard";
const OBJECT_PARAMETERS: &str = "object parameters";
/// This note is there if the standard library is libc++, and not libstdc++.
const LIBCXX: &str = "libc++";

/// The extensions of a file that implements a header.
const SOURCE_EXTENSIONS: &[&str] = &["cpp", "cc", "cxx"];

impl Language for Cpp {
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
        let mut toolchain = compiler::probe(&found[0], "c++")?;
        let supported = STANDARDS.iter().find_map(|(draft, title)| {
            let flag = format!("-std=gnu++{draft}");
            let list =
                compiler::invocation(&toolchain).args([&flag, "-xc++", "-dM", "-E", "/dev/null"]);
            Some((ask(list).ok()?, flag, title))
        });
        let (macros, flag, title) = supported.ok_or_else(|| {
            Diagnostic::new(format!("{} cannot compile C++17", toolchain.version))
        })?;
        toolchain.version = format!("{}, {title}", toolchain.version);
        let list = ["-xc++", "-dM", "-E", "-include", "cstddef", "/dev/null"];
        let library = ask(compiler::invocation(&toolchain).args(list)).unwrap_or_default();
        if library.contains("#define _LIBCPP_VERSION ") {
            toolchain.version += ", libc++";
            toolchain.notes.insert(LIBCXX.to_owned(), String::new());
        }
        toolchain.notes.insert(STANDARD.to_owned(), flag);
        if macros.contains("__cpp_explicit_this_parameter") {
            toolchain.notes.insert(OBJECT_PARAMETERS.to_owned(), String::new());
        }
        Ok(toolchain)
    }

    fn build(&self, job: &Job<'_>) -> Result<Runnable, BuildError> {
        let toolchain = job.toolchain()?;
        let builder = Builder::new(job, dialect(&toolchain))?;
        let code = job.source.parse();
        let nodes = Nodes::of(job, Native::Cpp);
        let unfit = glue::write(&code, job.interface, &nodes).err().map(|name| job.no_entry(&name));
        let built = nodes.settle(|nodes| compile(&builder, job, code.text, nodes));
        if let Err(BuildError::Rejected(errors)) = &built
            && let Some(shortcoming) = compiler_shortcoming(errors, job, &code, &toolchain)
        {
            return Err(shortcoming.into());
        }
        builder.finish(built.map(|(worker, _)| worker.built), unfit)
    }

    fn export(&self, job: &Job<'_>, sample: &Sample<'_>) -> Result<Standalone, BuildError> {
        let toolchain = job.toolchain()?;
        let code = job.source.parse();
        let builder = Builder::new(job, dialect(&toolchain))?;
        let (worker, nodes) =
            Nodes::of(job, Native::Cpp).settle(|nodes| compile(&builder, job, code.text, nodes))?;
        let compile = |text: &str| compile(&builder, job, text, &nodes);
        let plan = builder.plan_export(code.text, |text| compile(text).map(|worker| worker.built));
        let respelt = respelt(&toolchain, &code);
        let code = Code::new(respelt.as_deref().unwrap_or(code.text), &grammar::GRAMMAR);
        export::write(job, sample, &code, &toolchain, worker.is_set_apart, &plan, &nodes)
            .map_err(|name| job.no_entry(&name))
    }

    fn imported_files(&self, code: &Code<'_>, within: &Path, _folder: &Path) -> Vec<PathBuf> {
        includes::imported_files(code, within, SOURCE_EXTENSIONS)
    }

    fn needed_imports(
        &self,
        code: &Code<'_>,
        marked: Range<usize>,
        folder: Option<&Path>,
    ) -> Vec<Range<usize>> {
        includes::needed(code, marked, folder)
    }

    fn crash_report(&self, output: &str) -> Option<CrashReport> {
        report::crash_report(output)
    }

    fn symbolise(&self, message: String, program: &Program) -> String {
        report::symbolise(&message, program)
    }
}

/// The error to give if the compiler's `errors` are its own fault, and not the file's.
fn compiler_shortcoming(
    errors: &str,
    job: &Job<'_>,
    code: &Code<'_>,
    toolchain: &Toolchain,
) -> Option<Diagnostic> {
    let name = &job.source.name;
    let version = &toolchain.version;
    if let Some((feature, gcc)) = newer::lacking(errors, code) {
        let message = format!(
            "{name} seems to need a newer compiler: it uses {feature}, which {version} lacks"
        );
        let help = format!("install g++ {gcc} or newer, and set GRIDJUDGE_CXX to it");
        return Some(Diagnostic::new(message).help(help));
    }
    if toolchain.notes.contains_key(LIBCXX)
        && let Some(extension) = gnu_extension(errors)
    {
        let message = format!(
            "{name} uses {extension}, which libstdc++ has and this compiler's libc++ lacks"
        );
        return Some(Diagnostic::new(message).help("install g++, and set GRIDJUDGE_CXX to it"));
    }
    if arrays::are_blamed(errors) {
        let message = format!(
            "{name} uses an array of variable size in a lambda, in a way that {version} cannot \
             compile"
        );
        return Some(Diagnostic::new(message).help("install clang++, and set GRIDJUDGE_CXX to it"));
    }
    None
}

/// The part of libstdc++ whose absence the compiler's errors are about, if there is one.
fn gnu_extension(errors: &str) -> Option<&'static str> {
    let extensions = [
        ("'ext/", "a header from <ext/>"),
        ("'bits/", "a header from <bits/>"),
        ("'_Find_first'", "`_Find_first`"),
        ("'_Find_next'", "`_Find_next`"),
    ];
    let is_missed =
        |sign| errors.lines().any(|line| line.contains("error: ") && line.contains(sign));
    extensions.into_iter().find(|&(sign, _)| is_missed(sign)).map(|(_, name)| name)
}
