//! C: the file is compiled as on LeetCode, with glue after it that follows that site's conventions.

mod calls;
mod declared;
mod export;
mod glue;
mod grammar;
mod names;
mod starter;
mod types;

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::cache::Built;
use super::declared::Definition;
use super::export::{Sample, Standalone};
use super::job::{Job, Runnable};
use super::native::nodes::Nodes;
use super::native::{
    Attempt, Builder, DEBUGGERS, Dialect, NO_GLUE, Native, compiler, includes, report,
};
use super::openings::{Opening, Openings};
use super::recipe::owned;
use super::syntax::Code;
use super::toolchain::Tool;
use super::{BuildError, Conventions, CrashReport, Facts, Language, Program, Toolchain};
use crate::diagnostic::{Diagnostic, Result};
use crate::value::{Function, Interface};

pub struct C;

static FACTS: Facts = Facts {
    name: "c",
    title: "C",
    extensions: &["c"],
    time_factor: 3,
    baseline_mb: 32,
    collects_garbage: false,
    knows_chars: true,
    deep_recursion: "Use a loop, with an array as a stack or a queue.",
    install: "install gcc or clang (`apt install gcc`, or `xcode-select --install` on a Mac)",
    echo: "char* echo(char* text) { return text; }",
    tools: &[Tool { variable: "GRIDJUDGE_CC", names: &["gcc", "clang", "cc"], optional: false }],
    grammar: &grammar::GRAMMAR,
    idioms: &super::native::idioms::IDIOMS,
    openings: Openings { keywords: &[("typedef", Opening::Braced)], ..Openings::NONE },
    conventions: Conventions::USUAL,
    debuggers: DEBUGGERS,
    spare_driver: None,
};

const DRIVER: &[(&str, &str)] = &[
    ("prelude.h", include_str!("prelude.h")),
    ("node_types.h", include_str!("node_types.h")),
    ("values.h", include_str!("values.h")),
    ("values.c", include_str!("values.c")),
];

/// The extensions of a file that implements a header.
const SOURCE_EXTENSIONS: &[&str] = &["c"];

const FLAGS: &[&str] = &[
    "-std=gnu11",
    "-O2",
    "-fsanitize=address",
    // A function that is only `inline` would not link whenever the compiler chose to call it.
    "-fgnu89-inline",
    // Clang knows this function even where the prelude hides it.
    "-fno-builtin-index",
    // Otherwise clang may do away with a block, and with the check of an access outside it.
    "-fno-builtin-calloc",
    "-fno-builtin-malloc",
    // Newer compilers have made errors of these.
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
    "-Wno-return-type",
    "-Wno-unknown-warning-option",
];

impl Language for C {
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
        compiler::probe(&found[0], "c")
    }

    fn build(&self, job: &Job<'_>) -> Result<Runnable, BuildError> {
        let builder = Builder::new(job, dialect())?;
        let nodes = Nodes::of(job, Native::C);
        let unfit = glue::write(&job.source.parse(), job, &nodes).err();
        let built = nodes.settle(|nodes| compile(&builder, job, &job.source.text, nodes));
        builder.finish(built.map(|(built, _)| built), unfit)
    }

    fn export(&self, job: &Job<'_>, sample: &Sample<'_>) -> Result<Standalone, BuildError> {
        let builder = Builder::new(job, dialect())?;
        let text = &job.source.text;
        let (_, nodes) =
            Nodes::of(job, Native::C).settle(|nodes| compile(&builder, job, text, nodes))?;
        let plan = builder.plan_export(text, |text| compile(&builder, job, text, &nodes));
        export::write(job, sample, &plan, &nodes)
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

    fn arity(&self, function: &Function) -> usize {
        calls::arity(function)
    }
}

fn dialect() -> Dialect {
    Dialect {
        files: owned(DRIVER),
        prelude: "prelude.h",
        library_headers: Vec::new(),
        source_extensions: SOURCE_EXTENSIONS,
        language: Native::C,
        flags: FLAGS.iter().map(|&flag| flag.to_owned()).collect(),
    }
}

/// Builds a worker from `text`, which stands for the user's file.
fn compile(
    builder: &Builder<'_>,
    job: &Job<'_>,
    text: &str,
    nodes: &Nodes,
) -> Result<Built, BuildError> {
    let glue = glue::write(&job.source.parse(), job, nodes);
    let glue = glue.as_deref().unwrap_or(NO_GLUE);
    let node_flags = nodes.flags();
    let bare = Attempt { text, glue, flags: &node_flags, has_prelude: false, namespace: None };
    let mut flags = Vec::new();
    // uthash is not in the prelude, since a precompiled prelude would not notice its installation.
    let needs_uthash = export::needs_uthash(job);
    if needs_uthash {
        flags.extend(["-include", "uthash.h", export::FIND_UTHASH].map(String::from));
    }
    flags.extend_from_slice(&node_flags);
    match builder.link(Attempt { flags: &flags, has_prelude: true, ..bare }) {
        Err(BuildError::Rejected(words)) if needs_uthash && lacks_uthash(&words) => {
            let help = "run `apt install uthash-dev`, or `brew install uthash` on a Mac";
            Err(Diagnostic::new(format!("{} needs uthash", job.source.name)).help(help).into())
        }
        // A file with includes of its own may define a name, such as `bool`, that ours take.
        Err(first @ BuildError::Rejected(_)) if text.contains("#include") => {
            builder.link(bare).or(Err(first))
        }
        first => first,
    }
}

fn lacks_uthash(words: &str) -> bool {
    words.contains("uthash.h: No such file") || words.contains("'uthash.h' file not found")
}
