//! Python: the interpreter runs a precompiled driver, which loads the file as a module.

mod declared;
mod export;
mod grammar;
mod idioms;
mod imports;
mod names;
mod nodes;
mod notebook;
mod probe;
mod starter;
mod types;

use std::ops::Range;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::cache::Built;
use super::declared::Definition;
use super::environment::Environment;
use super::export::{Sample, Standalone};
use super::helpers::folder_of;
use super::job::{Job, Runnable};
use super::openings::{Opening, Openings};
use super::recipe::{Recipe, owned};
use super::syntax::Code;
use super::toolchain::{Selectors, Tool};
use super::{
    BuildError, Conventions, CrashReport, DebuggerFacts, Facts, FailureKind, GENEROUS_STACK_MB,
    Language, SpareDriver, Toolchain,
};
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::sandbox::Invocation;
use crate::value::Interface;

const SOURCES: [(&str, &str); 15] = [
    ("packages.txt", imports::PACKAGES),
    ("source/prepare.py", include_str!("prepare.py")),
    ("source/gridjudge_attached.py", include_str!("gridjudge_attached.py")),
    ("source/gridjudge_codec.py", include_str!("gridjudge_codec.py")),
    ("source/gridjudge_driver.py", include_str!("gridjudge_driver.py")),
    ("source/gridjudge_faults.py", include_str!("gridjudge_faults.py")),
    ("source/gridjudge_helpers.py", include_str!("gridjudge_helpers.py")),
    ("source/gridjudge_loader.py", include_str!("gridjudge_loader.py")),
    ("source/gridjudge_nodes.py", include_str!("gridjudge_nodes.py")),
    ("source/gridjudge_notation.py", include_str!("gridjudge_notation.py")),
    ("source/gridjudge_runtime.py", include_str!("gridjudge_runtime.py")),
    ("source/gridjudge_script.py", include_str!("gridjudge_script.py")),
    ("source/gridjudge_shapes.py", include_str!("gridjudge_shapes.py")),
    ("source/gridjudge_stack.py", include_str!("gridjudge_stack.py")),
    ("source/gridjudge_switches.py", include_str!("gridjudge_switches.py")),
];

/// Where the user's files lie while their imports are written for an export.
const EXPORTED_FOLDER: &str = "exported/";

/// `site` can take longer than all the rest of a verdict, so the driver is told the paths that it
/// would add. `-I` is of no use: the environment is cleared anyway, and it would ignore the hash
/// seed.
const FLAGS: [&str; 2] = ["-S", "-B"];

/// PyPy takes about 60 MB before it has run anything.
const PYPY_BASELINE_MB: u64 = 80;

/// gridjudge_attached.py starts it.
const PDB: DebuggerFacts = DebuggerFacts {
    name: "pdb",
    primer: "pdb: n runs a line, s steps in, p NAME prints, c goes on, q quits.",
    external: None,
};

const VIRTUAL_ENVIRONMENT: Environment = Environment {
    marker: "pyvenv.cfg",
    names: &["venv", "env", "virtualenv"],
    parts: &["bin", "scripts", "lib", "lib64", "include", "share", "etc"],
    library_folders: &["site-packages", "dist-packages"],
};

pub struct Python;

static FACTS: Facts = Facts {
    name: "python",
    title: "Python",
    extensions: &["py", "py3", "python3"],
    time_factor: 10,
    baseline_mb: 16,
    collects_garbage: true,
    knows_chars: false,
    deep_recursion: "Use a loop with a list or deque, or call sys.setrecursionlimit first.",
    install: "install Python 3.8 or later, with `apt install python3` or `brew install python`",
    echo: "def echo(text): return text",
    tools: &[Tool {
        variable: "GRIDJUDGE_PYTHON",
        names: &["python3", "python", "pypy3"],
        optional: false,
    }],
    grammar: &grammar::GRAMMAR,
    idioms: &idioms::IDIOMS,
    openings: Openings {
        line_starts: &["def "],
        rank: 1,
        keywords: &[("class", Opening::Class), ("def", Opening::Indented)],
    },
    conventions: Conventions {
        generated_folders: &["__pycache__", "venv"],
        environment: Some(&VIRTUAL_ENVIRONMENT),
        placeholders: &["pass", "...", "None", "NotImplementedError"],
        script_opening: Some(["if", "__name__"]),
        main_guard: Some(r#"if __name__ == "__main__":"#),
        runs_in_pages: false,
    },
    debuggers: &[PDB],
    spare_driver: Some(SpareDriver::AlikeForAll),
};

impl Language for Python {
    fn facts(&self) -> &'static Facts {
        &FACTS
    }

    fn baseline_mb(&self) -> u64 {
        let is_pypy = Toolchain::of(&Self).is_ok_and(|toolchain| probe::is_pypy(&toolchain));
        if is_pypy { PYPY_BASELINE_MB } else { FACTS.baseline_mb }
    }

    fn definitions<'a>(&self, code: &Code<'a>) -> Vec<Definition<'a>> {
        declared::definitions(code)
    }

    fn starter(&self, interface: &Interface) -> String {
        starter::write(interface)
    }

    fn probe(&self, found: &[PathBuf]) -> Result<Toolchain> {
        probe::toolchain(&found[0])
    }

    fn build(&self, job: &Job<'_>) -> Result<Runnable, BuildError> {
        let toolchain = job.toolchain()?;
        let python = Invocation::new(&toolchain.programs[0]).args(FLAGS);
        let driver = build_driver(job, &python)?;
        let mut files = job.files_in("");
        files.push(("gridjudge_task.json".to_owned(), task(job, &toolchain).to_string()));
        let solution = job.make(&Recipe { files, ..Recipe::default() })?;

        let mut worker = python
            .arg(driver.path().join("gridjudge_driver.pyc"))
            .arg(solution.path())
            // The order of a set of strings must not change from run to run.
            .env("PYTHONHASHSEED", "0")
            // NumPy would start a thread for each core, whose spinning counts as the call's time.
            .env("OPENBLAS_NUM_THREADS", "1")
            // PyPy would size this part of its heap by the processor's cache, which can be huge.
            .env("PYPY_GC_NURSERY", "4MB");
        if let Some(path) = job.debugged {
            worker = worker.env("GRIDJUDGE_SOURCE", path).env("PYTHONUNBUFFERED", "1");
        }
        Ok(Runnable {
            builds: vec![driver, solution],
            readable: toolchain.readable.clone(),
            invocation: Box::new(move |launch| Invocation {
                stack_mb: launch.generous_stack.then_some(GENEROUS_STACK_MB),
                ..worker.clone()
            }),
        })
    }

    fn export(&self, job: &Job<'_>, sample: &Sample<'_>) -> Result<Standalone, BuildError> {
        let python = Invocation::new(&job.toolchain()?.programs[0]).args(FLAGS);
        let driver = build_driver(job, &python)?;
        // They lie in a folder of their own, where the script cannot import one by mistake.
        let mut files = job.files_in(EXPORTED_FOLDER);
        let step = python
            .arg("write_imports.py")
            .arg(driver.path().join("origins"))
            .args(files.iter().map(|(path, _)| path));
        files.extend(owned(&[("write_imports.py", include_str!("write_imports.py"))]));
        let listed = job.make(&Recipe {
            steps: vec![step],
            files,
            readable: vec![driver.path().to_owned()],
            ..Recipe::default()
        })?;
        let path = listed.path().join("imports.txt");
        let imports = std::fs::read_to_string(&path).cannot_at("read", &path)?;
        Ok(export::write(job, sample, &imports))
    }

    fn imported_files(&self, code: &Code<'_>, within: &Path, _folder: &Path) -> Vec<PathBuf> {
        // Without a toolchain nothing is built, and the build says why.
        let Ok(toolchain) = Toolchain::of(&Self) else { return Vec::new() };
        imports::imported_files(code, within, &toolchain)
    }

    fn needed_imports(
        &self,
        code: &Code<'_>,
        marked: Range<usize>,
        folder: Option<&Path>,
    ) -> Vec<Range<usize>> {
        let Ok(toolchain) = Toolchain::of(&Self) else { return Vec::new() };
        imports::needed_imports(code, marked, folder, &toolchain)
    }

    fn selectors(&self) -> Selectors {
        Selectors {
            variables: &["VIRTUAL_ENV"],
            variable_prefixes: &["PYENV_"],
            files: &[".python-version"],
            ..Selectors::default()
        }
    }

    fn notebook_cell(&self, cell: &str) -> String {
        notebook::code_of(cell)
    }

    fn place_of_interrupt<'m>(&self, message: &'m str) -> Option<&'m str> {
        message.strip_prefix("KeyboardInterrupt\n")
    }

    /// Short of `ctypes`, the only way for Python code to crash the interpreter is to use up its
    /// stack.
    fn crash_report(&self, output: &str) -> Option<CrashReport> {
        let signs = ["Segmentation fault", "Bus error", "Cannot recover from stack overflow"];
        let starts_at = output.rfind("Fatal Python error: ")?;
        let line = output[starts_at..].lines().next()?;
        if signs.iter().any(|sign| line.contains(sign)) {
            return Some(CrashReport {
                failure_kind: FailureKind::Stack,
                message: String::new(),
                starts_at,
            });
        }
        Some(CrashReport { failure_kind: FailureKind::Crash, message: line.to_owned(), starts_at })
    }
}

fn build_driver(job: &Job<'_>, python: &Invocation) -> Result<Built> {
    let version = &job.toolchain()?.version;
    let steps = vec![python.clone().args(["source/prepare.py", imports::STARRED])];
    let failed =
        |words: &str| Diagnostic::new(format!("{version} cannot build the driver:\n{words}"));
    job.make(&Recipe { files: owned(&SOURCES), steps, ..Recipe::default() })
        .map_err(|build_error| build_error.into_error(failed))
}

/// What the driver is told about the solution. It is no argument, so that a spare can start before
/// the problem is known.
fn task(job: &Job<'_>, toolchain: &Toolchain) -> serde_json::Value {
    let hiding_modules = match &job.source.path {
        Some(path) => imports::hiding_modules(&job.source.parse(), folder_of(path), toolchain),
        None => Vec::new(),
    };
    json!({
        "file": job.file_name(),
        "helpers": job.helpers.files.iter().map(|helper| &helper.path).collect::<Vec<_>>(),
        "hiding_modules": hiding_modules,
        "paths": probe::module_paths(toolchain).collect::<Vec<_>>(),
        "is_class": job.interface.is_class(),
        "is_codec": job.interface.is_codec(),
        "node_kinds": job.interface.node_types().into_iter().map(types::kind).collect::<Vec<_>>(),
        "has_cycles": job.interface.node_types().into_iter().any(nodes::has_cycles),
        "is_switched": job.switched,
        "in_place": job.interface.in_place(),
        "functions": job.interface.functions().map(types::describe).collect::<Vec<_>>(),
    })
}
