//! C++: the file is compiled after the precompiled standard headers, with glue after it.

mod arrays;
mod export;
mod glue;
mod newer;
mod starter;

use std::path::PathBuf;

use super::cache::Built;
use super::export::{Sample, Standalone};
use super::job::{Job, Runnable, owned};
use super::native::{Builder, Dialect, NO_GLUE, compiler, report};
use super::scan::{Code, Syntax};
use super::toolchain::Tool;
use super::{Autopsy, Facts, Language, Program, Toolchain, Unbuilt};
use crate::diagnostic::{Diagnostic, Result};
use crate::sandbox::{Invocation, ask};
use crate::value::Interface;

pub struct Cpp;

static FACTS: Facts = Facts {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
    time_factor: 3,
    baseline_mb: 32,
    deep_recursion: "Use a loop with a std::stack or a std::queue.",
    install: "install g++ or clang++ (`apt install g++`, or `xcode-select --install` on a Mac)",
    echo: "struct Solution { string echo(string text) { return text; } };",
    tools: &[Tool {
        variable: "GRIDJUDGE_CXX",
        names: &["g++", "clang++", "c++"],
        optional: false,
    }],
    syntax: Syntax::C,
};

/// The newest first, by the names that a compiler has for them while they are drafts too.
const STANDARDS: [(&str, &str); 4] =
    [("2c", "C++26"), ("2b", "C++23"), ("2a", "C++20"), ("17", "C++17")];
/// The notes that hold the standard's flag, and whether a lambda may have a `this` parameter.
const STANDARD: &str = "standard";
const OBJECT_PARAMETERS: &str = "object parameters";

const DRIVER: &[(&str, &str)] = &[
    ("prelude.hpp", include_str!("prelude.hpp")),
    ("standard.hpp", include_str!("standard.hpp")),
    ("bits/stdc++.h", "#include \"standard.hpp\"\n"),
    (arrays::HEADER, include_str!("arrays.hpp")),
    ("pool.h", include_str!("pool.h")),
    ("pool.c", include_str!("pool.c")),
    ("driver.hpp", include_str!("driver.hpp")),
    ("driver.cpp", include_str!("driver.cpp")),
];

const FLAGS: &[&str] = &[
    "-w",
    // Under the sanitizers -O2 takes longer to compile than it saves.
    "-O1",
    "-fsanitize=address,signed-integer-overflow,integer-divide-by-zero,shift,bounds,return",
    "-fno-sanitize-recover=all",
    // An index can be out of bounds and still inside the allocation.
    "-D_GLIBCXX_ASSERTIONS",
    "-D_GLIBCXX_SANITIZE_VECTOR",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
];

/// The headers that standard.hpp leaves out, and words that call for each.
const ON_DEMAND: &[(&str, &[&str])] = &[
    ("any", &["any_cast"]),
    ("atomic", &["atomic"]),
    ("complex", &["complex"]),
    ("condition_variable", &["condition_variable"]),
    ("execution", &["execution"]),
    ("expected", &["unexpected"]),
    ("flat_map", &["flat_map"]),
    ("flat_set", &["flat_set"]),
    ("format", &["format"]),
    ("fstream", &["fstream", "ifstream", "ofstream"]),
    ("future", &["async", "future", "promise"]),
    ("generator", &["co_yield"]),
    ("mdspan", &["mdspan"]),
    ("memory_resource", &["pmr"]),
    ("mutex", &["mutex", "call_once"]),
    ("print", &["print", "println"]),
    ("regex", &["regex"]),
    ("thread", &["thread", "jthread", "this_thread"]),
    ("valarray", &["valarray"]),
];

impl Language for Cpp {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn starter(&self, interface: &Interface) -> String {
        starter::write(interface)
    }

    fn probe(&self, found: &[PathBuf]) -> Result<Toolchain> {
        let mut toolchain = compiler::probe(&found[0])?;
        let supported = STANDARDS.iter().find_map(|(draft, title)| {
            let flag = format!("-std=gnu++{draft}");
            let list = Invocation::new(&toolchain.programs[0]).args([
                &flag,
                "-xc++",
                "-dM",
                "-E",
                "/dev/null",
            ]);
            Some((ask(list).ok()?, flag, title))
        });
        let (macros, flag, title) = supported.ok_or_else(|| {
            Diagnostic::new(format!("{} cannot compile C++17", toolchain.version))
        })?;
        toolchain.version = format!("{}, {title}", toolchain.version);
        toolchain.notes.insert(STANDARD.to_owned(), flag);
        if macros.contains("__cpp_explicit_this_parameter") {
            toolchain.notes.insert(OBJECT_PARAMETERS.to_owned(), String::new());
        }
        Ok(toolchain)
    }

    fn build(&self, job: &Job<'_>) -> std::result::Result<Runnable, Unbuilt> {
        let toolchain = job.toolchain()?;
        let builder = Builder::new(job, dialect(&toolchain))?;
        let code = job.source.scan();
        let glue = glue::write(&code, job.interface);
        let built = compile(&builder, &code, glue.as_deref().unwrap_or(NO_GLUE));
        if let Err(Unbuilt::Rejected(words)) = &built
            && let Some((feature, gcc)) = newer::lacking(words, &code)
        {
            let (name, version) = (&job.source.name, &toolchain.version);
            return Err(Diagnostic::new(format!(
                "{name} seems to need a newer compiler: it uses {feature}, which {version} lacks"
            ))
            .help(format!("install g++ {gcc} or newer, and set GRIDJUDGE_CXX to it"))
            .into());
        }
        if matches!(&built, Err(Unbuilt::Rejected(words)) if arrays::are_blamed(words)) {
            let (name, version) = (&job.source.name, &toolchain.version);
            return Err(Diagnostic::new(format!(
                "{name} uses an array of variable size in a lambda, in a way that {version} cannot \
                 compile"
            ))
            .help("install clang++, and set GRIDJUDGE_CXX to it")
            .into());
        }
        builder.finish(built.map(|(built, _)| built), glue.err().map(|name| job.no_entry(&name)))
    }

    fn export(
        &self,
        job: &Job<'_>,
        sample: &Sample<'_>,
    ) -> std::result::Result<Standalone, Unbuilt> {
        let (toolchain, code) = (job.toolchain()?, job.source.scan());
        let glue = glue::write(&code, job.interface).map_err(|name| job.no_entry(&name))?;
        let (_, set_apart) = compile(&Builder::new(job, dialect(&toolchain))?, &code, &glue)?;
        let respelt = respelt(&toolchain, &code);
        let code = Code::new(respelt.as_deref().unwrap_or(code.text), Syntax::C);
        export::write(job, sample, &code, &toolchain.notes[STANDARD], set_apart)
            .map_err(|name| job.no_entry(&name))
    }

    fn autopsy(&self, output: &str) -> Option<Autopsy> {
        report::autopsy(output)
    }

    fn symbolise(&self, message: String, program: &Program) -> String {
        report::symbolise(&message, program)
    }
}

fn dialect(toolchain: &Toolchain) -> Dialect {
    // Clang 14 gets `if consteval` wrong, which silently drops libstdc++'s checks.
    let mend = toolchain.version.contains("clang version 14").then_some("-U__cpp_if_consteval");
    let flags = FLAGS.iter().copied().chain([toolchain.notes[STANDARD].as_str()]).chain(mend);
    Dialect {
        files: owned(DRIVER).into_iter().chain(ON_DEMAND.iter().map(if_present)).collect(),
        prelude: "prelude.hpp",
        header_kind: "c++-header",
        flags: flags.map(str::to_owned).collect(),
    }
}

/// The file in an older spelling, if it needs one for this compiler.
fn respelt(toolchain: &Toolchain, code: &Code<'_>) -> Option<String> {
    let is_old = !toolchain.notes.contains_key(OBJECT_PARAMETERS);
    is_old.then(|| newer::without_object_parameters(code)).flatten()
}

/// The worker, and whether the file had to be set apart in a namespace.
fn compile(
    builder: &Builder<'_>,
    code: &Code<'_>,
    glue: &str,
) -> std::result::Result<(Built, bool), Unbuilt> {
    let respelt = respelt(&builder.toolchain, code);
    let text = respelt.as_deref().unwrap_or(code.text);
    let mut flags = builder.prelude();
    for header in headers_on_demand(code) {
        flags.extend(["-include".to_owned(), format!("if_present/{header}")]);
    }
    let link = |text: &str, glue: &str| builder.link(text, glue, &flags);
    match link(text, glue) {
        // A global such as `y1` or `next` clashes with the headers that the file never asked for.
        // In a namespace, its names hide theirs.
        Err(Unbuilt::Rejected(words))
            if ["ambiguous", "different kind", "conflict"]
                .iter()
                .any(|sign| words.contains(sign)) =>
        {
            link(&format!("namespace gridjudge_file {{\n#line 1\n{text}"), &format!("{glue}}}\n"))
                .map(|built| (built, true))
                .or(Err(Unbuilt::Rejected(words)))
        }
        Err(Unbuilt::Rejected(words)) if arrays::are_blamed(&words) => {
            let flags = [&flags[..], &["-include", arrays::HEADER].map(String::from)].concat();
            let viewed = arrays::with_views(&Code::new(text, Syntax::C));
            let built = viewed.and_then(|text| builder.link(&text, glue, &flags).ok());
            built.map(|built| (built, false)).ok_or(Unbuilt::Rejected(words))
        }
        first => first.map(|built| (built, false)),
    }
}

fn headers_on_demand(code: &Code<'_>) -> impl Iterator<Item = &'static str> {
    let used = ON_DEMAND.iter().filter(|(_, words)| words.iter().any(|word| code.has(&[word])));
    used.map(|(header, _)| *header)
}

/// A file that includes a header if the library has it.
fn if_present((header, _): &(&str, &[&str])) -> (String, String) {
    let text = format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n");
    (format!("if_present/{header}"), text)
}
