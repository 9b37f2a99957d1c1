//! The last part of a build: the user's files and their glue, compiled and linked with the driver.

use std::path::PathBuf;

use super::files::{self, FOLDER};
use super::fill::{self, Filled};
use super::types::Types;
use super::{Builder, GLUE, MACROS, broken, command, compiler, units};
use crate::diagnostic::OrFail;
use crate::language::BuildError;
use crate::language::cache::Built;
use crate::language::recipe::Recipe;
use crate::language::syntax::Code;
use crate::sandbox::Invocation;
use crate::value::NodeType;

/// A build has this file if helper files were compiled on their own for it.
const LINKED: &str = "linked.txt";

/// The file that names the shared builds, so that they are part of a worker's key.
const SHARED: &str = "shared.txt";

/// For a program with switches: a quick build, without optimisation. The macros are those that the
/// prelude was precompiled with, or the compiler would pass over it.
const SWITCHED_FLAGS: [&str; 10] = [
    "-O0",
    "-D__OPTIMIZE__",
    "-U__NO_INLINE__",
    "-g0",
    "-w",
    "-fno-sanitize-address-use-after-scope",
    "-fno-sanitize=shift,bounds",
    "-fsanitize-undefined-trap-on-error",
    "-include",
    "gridjudge/switches.h",
];

/// One way to compile a solution.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    /// What stands for the user's file, line by line.
    pub text: &'a str,
    pub glue: &'a str,
    pub flags: &'a [String],
    /// Whether the standard headers are put before the file.
    pub has_prelude: bool,
    /// The namespace that the user's files are put in, if any.
    pub namespace: Option<&'a str>,
}

/// How an exported program gets the helper files that implement its headers.
#[derive(Default)]
pub struct ExportPlan<'a> {
    /// The lines that include them after the solution, where they have its standard headers too.
    pub includes: String,
    /// The files that cannot share one translation unit with it, and are compiled on their own.
    pub separate: Vec<&'a str>,
}

/// The user's files, by their paths from the solution's folder. The solution is the first.
struct Sources {
    files: Vec<(String, String)>,
    filled: Filled,
}

impl<'a> Builder<'a> {
    /// Finds a plan that works. `compile` builds a worker from a text that stands for `solution`.
    pub fn plan_export(
        &self,
        solution: &str,
        compile: impl Fn(&str) -> Result<Built, BuildError>,
    ) -> ExportPlan<'a> {
        let needed = files::implementations(self.job, solution, self.dialect.source_extensions);
        let has_linked = |built: Built| built.path().join(LINKED).exists();
        if needed.is_empty() || !compile(solution).is_ok_and(has_linked) {
            return ExportPlan::default();
        }
        let mut includes = String::new();
        for (position, path) in needed.iter().enumerate() {
            let include = format!("\n#include \"{path}\"");
            if files::has_main(self.job, path) {
                includes += &format!("\n#define main main_{position}{include}\n#undef main");
            } else {
                includes += &include;
            }
        }
        if compile(&format!("{solution}\n{includes}")).is_ok() {
            return ExportPlan { includes, separate: Vec::new() };
        }
        ExportPlan { includes: String::new(), separate: needed }
    }

    /// Builds a worker.
    pub fn link(&self, attempt: Attempt<'_>) -> Result<Built, BuildError> {
        let extensions = self.dialect.source_extensions;
        let implementations = files::implementations(self.job, attempt.text, extensions);
        match self.link_filled(attempt, &implementations) {
            // A file may be named like a header and have nothing to do with it.
            Err(first @ BuildError::Rejected(_)) if !implementations.is_empty() => {
                self.link_filled(attempt, &[]).or(Err(first))
            }
            built => built,
        }
    }

    /// Builds a worker whose unset memory is filled, or else one from the files as they are.
    fn link_filled(
        &self,
        attempt: Attempt<'_>,
        implementations: &[&str],
    ) -> Result<Built, BuildError> {
        let mut written = self.job.files_in("");
        written[0] = (self.job.file_name(), attempt.text.to_owned());
        let rewritten = self.with_fills(&written);
        // After a `#line`, a compiler quotes other lines than those that it has compiled.
        let quotes_truly = attempt.namespace.is_none() && self.job.debugged.is_none();
        let is_suspect = |words: &str| {
            words.contains(fill::MARK) || (!quotes_truly && !rewritten.filled.sites.is_empty())
        };
        match self.link_sources(attempt, &rewritten, implementations) {
            // Filling may be the cause, and in any case it must not show in the quoted lines.
            Err(BuildError::Rejected(words)) if is_suspect(&words) => {
                let sources = Sources { files: written, filled: rewritten.filled.without_sites() };
                self.link_sources(attempt, &sources, implementations)
            }
            built => built,
        }
    }

    fn with_fills(&self, written: &[(String, String)]) -> Sources {
        let scanned: Vec<_> =
            written.iter().map(|(_, text)| Code::new(text, self.job.source.grammar())).collect();
        let language = self.dialect.language;
        let nodes = if language.is_cpp() { self.job.interface.node_types() } else { Vec::new() };
        let classes: Vec<&str> = nodes.into_iter().map(NodeType::class_name).collect();
        let types = Types::of(&scanned, language, &classes);
        let mut filled = Filled {
            has_small_structs: self.job.zeroed,
            sources: files::digest_of_sources(self.job),
            ..Filled::default()
        };
        let mut files = Vec::new();
        for ((path, _), code) in written.iter().zip(&scanned) {
            files.push((path.clone(), filled.rewrite(path, code, &types)));
        }
        Sources { files, filled }
    }

    fn link_sources(
        &self,
        attempt: Attempt<'_>,
        sources: &Sources,
        implementations: &[&str],
    ) -> Result<Built, BuildError> {
        let name = self.job.file_name();
        let compiled = [&[name.as_str()], implementations].concat();
        let record = serde_json::to_string(&sources.filled).cannot("describe a build")?;
        let glue = files::forget_macros(&self.job.parsed_files()) + attempt.glue;
        let mut files = vec![(GLUE.to_owned(), glue), (fill::RECORD.to_owned(), record)];
        if !implementations.is_empty() {
            files.push((LINKED.to_owned(), implementations.join("\n")));
        }
        for (path, text) in &sources.files {
            let text = self.framed(path, text, &compiled, attempt.namespace);
            files.push((format!("{FOLDER}{path}"), text));
        }
        files.push((SHARED.to_owned(), self.name_of_shared()?));
        let paths: Vec<String> = compiled.iter().map(|path| format!("{FOLDER}{path}")).collect();
        let flags = self.flags_for(attempt, sources);
        match self.make_worker(files, &flags, &paths, attempt) {
            Err(BuildError::Rejected(words)) if words.lines().any(lacks_sanitizer_library) => {
                Err(broken(&self.toolchain, "link the sanitizers", &words).into())
            }
            built => built,
        }
    }

    /// Makes a worker of the `files`, of which those at `paths` are compiled with `flags`.
    ///
    /// There are two ways to the same worker, so its key leaves out how it gets the shared builds.
    fn make_worker(
        &self,
        files: Vec<(String, String)>,
        flags: &[String],
        paths: &[String],
        attempt: Attempt<'_>,
    ) -> Result<Built, BuildError> {
        let compiler_with = |precompiled: Option<&Built>| {
            let prelude =
                if attempt.has_prelude { self.prelude_flags(precompiled) } else { Vec::new() };
            self.compiler(&prelude, flags)
        };
        let link = |compiler: Invocation, inputs: Vec<PathBuf>| {
            let link_flags = compiler::listed(&self.toolchain, compiler::LINK_FLAGS);
            vec![compiler.args(inputs).args(["-o", "worker"]).args(link_flags)]
        };
        let mut inputs: Vec<PathBuf> = paths.iter().map(PathBuf::from).collect();
        let mut recipe = Recipe {
            files,
            steps: link(compiler_with(None), inputs.clone()),
            readable: vec![self.sources.path().to_owned()],
            executables: vec!["worker".to_owned()],
        };
        if let Some(built) = self.job.find(&recipe)? {
            return Ok(built);
        }
        let key = self.job.key_of(&recipe)?;

        let (compiler, needed) = if self.is_ahead_of_prelude()? {
            let compiled =
                self.beside_objects(|| self.compile_only(&recipe, &compiler_with(None), paths))?;
            self.precompile_in_background();
            let compiled = compiled?;
            inputs = (0..paths.len()).map(|at| compiled.path().join(format!("{at}.o"))).collect();
            (compiler_with(None), compiled)
        } else {
            let precompiled = self.beside_objects(|| self.precompiled_prelude())??;
            (compiler_with(Some(&precompiled)), precompiled)
        };
        let objects = self.objects()?;
        inputs.extend(units(&self.dialect).map(|unit| objects.path().join(format!("{unit}.o"))));
        recipe.steps = link(compiler, inputs);
        recipe.readable.extend([&needed, objects].map(|built| built.path().to_owned()));
        self.job.make_as(&key, &recipe)
    }

    /// Compiles those files of a worker's `recipe` that are at `paths` to `0.o`, `1.o` and so on.
    fn compile_only(
        &self,
        recipe: &Recipe,
        compiler: &Invocation,
        paths: &[String],
    ) -> Result<Built, BuildError> {
        let step = |(at, path): (usize, &String)| {
            compiler.clone().args(["-c", path, "-o", &format!("{at}.o")])
        };
        self.job.make(&Recipe {
            files: recipe.files.clone(),
            steps: paths.iter().enumerate().map(step).collect(),
            readable: recipe.readable.clone(),
            ..Recipe::default()
        })
    }

    /// The compiler with the flags for the `prelude`, and then the other `flags`.
    fn compiler(&self, prelude: &[String], flags: &[String]) -> Invocation {
        command(&self.toolchain, &self.sources).args(&self.dialect.flags).args(prelude).args(flags)
    }

    /// The flags that depend on the solution and on the job.
    fn flags_for(&self, attempt: Attempt<'_>, sources: &Sources) -> Vec<String> {
        let mut flags: Vec<&str> = attempt.flags.iter().map(String::as_str).collect();
        flags.extend(MACROS);
        if !sources.filled.sites.is_empty() {
            flags.extend(["-include", fill::HEADER]);
        }
        if self.job.zeroed {
            flags.extend(compiler::zero_flags(&self.toolchain));
        }
        if self.job.switched {
            flags.extend(SWITCHED_FLAGS);
            flags.extend(compiler::all_errors_flags(&self.toolchain));
        }
        flags.into_iter().map(str::to_owned).collect()
    }

    /// The text of the file at `path`, with what goes before and after it. `compiled` lists the
    /// files that are given to the compiler, the solution first.
    fn framed(&self, path: &str, text: &str, compiled: &[&str], namespace: Option<&str>) -> String {
        let mut text =
            files::line_directive(self.job, path) + &files::without_optimise_pragmas(text) + "\n";
        let Some(position) = compiled.iter().position(|&other| other == path) else { return text };
        if position == 0 {
            text += &format!("\n#include \"../{GLUE}\"\n");
        } else {
            // Each file may have a `main` of its own.
            text = files::with_main_renamed(self.job, &text, &format!("gridjudge_main_{position}"));
        }
        match namespace {
            Some(namespace) => format!("namespace {namespace} {{\n#line 1\n{text}\n}}\n"),
            None => text,
        }
    }
}

/// Whether this line of the linker's says that a sanitizer's library is not installed.
fn lacks_sanitizer_library(line: &str) -> bool {
    line.contains("cannot find")
        && ["asan", "ubsan", "clang_rt"].iter().any(|library| line.contains(library))
        && !line.contains(FOLDER)
}
