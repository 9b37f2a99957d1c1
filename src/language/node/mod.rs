//! JavaScript and TypeScript: one driver runs both under Node, TypeScript once its types are gone.

mod declared;
mod export;
mod glue;
mod grammar;
mod idioms;
mod imports;
mod libraries;
mod names;
mod nodes;
mod prelude;
mod probe;
mod queues;
mod starter;
mod translator;
mod transpile;
mod types;

use std::ops::Range;
use std::path::{Path, PathBuf};

use rustix::process::{Resource, getrlimit};

use super::declared::Definition;
use super::export::{Sample, Standalone};
use super::job::{Job, Runnable};
use super::openings::{Opening, Openings};
use super::recipe::Recipe;
use super::spares::compiler::Plan;
use super::syntax::Code;
use super::toolchain::{Selectors, Tool};
use super::{
    BuildError, Conventions, CrashReport, Facts, FailureKind, GENEROUS_STACK_MB, Language, Launch,
    SpareDriver, Toolchain,
};
use crate::diagnostic::Result;
use crate::sandbox::Invocation;
use crate::value::Interface;

/// The user's files lie at the top of a build, under their own paths, and ours in this folder.
const OUR_FOLDER: &str = "gridjudge_files";

const DRIVER: [(&str, &str); 19] = [
    ("main.cjs", include_str!("driver/main.cjs")),
    ("building.cjs", include_str!("driver/building.cjs")),
    ("channel.cjs", include_str!("driver/channel.cjs")),
    ("clock.cjs", include_str!("driver/clock.cjs")),
    ("codec.cjs", include_str!("driver/codec.cjs")),
    ("compile.cjs", include_str!("driver/compile.cjs")),
    ("errors.cjs", include_str!("driver/errors.cjs")),
    ("globals.cjs", include_str!("driver/globals.cjs")),
    ("helpers.cjs", include_str!("driver/helpers.cjs")),
    ("load.cjs", include_str!("driver/load.cjs")),
    ("modules.cjs", include_str!("driver/modules.cjs")),
    ("nodes.cjs", include_str!("driver/nodes.cjs")),
    ("notation.cjs", include_str!("driver/notation.cjs")),
    ("queues.cjs", include_str!("driver/queues.cjs")),
    ("script.cjs", include_str!("driver/script.cjs")),
    ("statements.cjs", include_str!("driver/statements.cjs")),
    ("switches.cjs", include_str!("driver/switches.cjs")),
    ("task.cjs", include_str!("driver/task.cjs")),
    ("values.cjs", include_str!("driver/values.cjs")),
];

const NODE: Tool = Tool { variable: "GRIDJUDGE_NODE", names: &["node", "nodejs"], optional: false };
const ESBUILD: Tool = Tool { variable: "GRIDJUDGE_ESBUILD", names: &["esbuild"], optional: true };
const TSC: Tool = Tool { variable: "GRIDJUDGE_TSC", names: &["tsc"], optional: true };

/// The size of each of the three parts of V8's young generation. Node's own choice varies with the
/// version and the machine.
const SEMI_SPACE_MB: u64 = 16;
/// That size for a run on the generous stack. With less, an endless recursion that allocates meets
/// the time limit before the end of the stack. More would not fit in the baseline beside Node itself.
const DEEP_SEMI_SPACE_MB: u64 = 32;

const JAVASCRIPT: Facts = Facts {
    name: "javascript",
    title: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    time_factor: 3,
    baseline_mb: 64 + 3 * SEMI_SPACE_MB,
    collects_garbage: true,
    knows_chars: false,
    deep_recursion: "Use a loop with an array as the stack or queue; Node's own stack holds about \
        10,000 calls.",
    install: "install Node 18 or later from https://nodejs.org",
    echo: "const echo = (text) => text;",
    tools: &[NODE],
    grammar: &grammar::JAVASCRIPT,
    idioms: &idioms::IDIOMS,
    openings: Openings {
        line_starts: &["function ", "export ", "module.exports", "var ", "const ", "let "],
        rank: 6,
        keywords: &[
            ("class", Opening::Class),
            ("function", Opening::Braced),
            ("var", Opening::Variable),
            ("let", Opening::Variable),
            ("const", Opening::Variable),
        ],
    },
    conventions: Conventions {
        generated_folders: &["node_modules"],
        main_guard: Some("if (require.main === module)"),
        runs_in_pages: true,
        ..Conventions::USUAL
    },
    debuggers: &[],
    spare_driver: Some(SpareDriver::InFolder(OUR_FOLDER)),
};

const TYPESCRIPT: Facts = Facts {
    name: "typescript",
    title: "TypeScript",
    extensions: &["ts", "mts", "cts"],
    install: "install Node 18 or later from https://nodejs.org, and run `npm install -g esbuild`",
    echo: "function echo(text: string): string { return text; }",
    tools: &[NODE, ESBUILD, TSC],
    grammar: &grammar::TYPESCRIPT,
    openings: Openings::NONE,
    ..JAVASCRIPT
};

pub enum Node {
    JavaScript,
    TypeScript,
}

impl Language for Node {
    fn facts(&self) -> &'static Facts {
        match self {
            Self::JavaScript => &JAVASCRIPT,
            Self::TypeScript => &TYPESCRIPT,
        }
    }

    fn definitions<'a>(&self, code: &Code<'a>) -> Vec<Definition<'a>> {
        declared::definitions(code)
    }

    fn starter(&self, interface: &Interface) -> String {
        starter::write(self, interface)
    }

    fn probe(&self, found: &[PathBuf]) -> Result<Toolchain> {
        let setup = probe::ask_node(found)?;
        let mut toolchain = setup.toolchain();
        if let Self::TypeScript = self {
            translator::add_all(&setup, &mut toolchain)?;
        }
        Ok(toolchain)
    }

    fn build(&self, job: &Job<'_>) -> Result<Runnable, BuildError> {
        let toolchain = job.toolchain()?;
        let libraries = libraries::find(&toolchain);
        let task = glue::task(self, job, &libraries.folders);
        let mut recipe = Recipe { files: job.files_in(""), ..Recipe::default() };
        recipe.files.push(our_file("task.json", &task));
        recipe.files.extend(DRIVER.map(|(name, text)| our_file(name, text)));
        let built = match self {
            Self::JavaScript => job.make(&recipe)?,
            Self::TypeScript => transpile::make(job, recipe)?,
        };
        let main = built.path().join(OUR_FOLDER).join("main.cjs");
        Ok(Runnable {
            builds: vec![built],
            readable: [&toolchain.readable[..], &libraries.readable].concat(),
            invocation: Box::new(move |launch| limited(node(&toolchain), launch).arg(&main)),
        })
    }

    fn export(&self, job: &Job<'_>, sample: &Sample<'_>) -> Result<Standalone, BuildError> {
        export::write(self, job, sample)
    }

    fn imported_files(&self, code: &Code<'_>, within: &Path, folder: &Path) -> Vec<PathBuf> {
        imports::files(self, code, within, folder)
    }

    fn needed_imports(
        &self,
        code: &Code<'_>,
        marked: Range<usize>,
        folder: Option<&Path>,
    ) -> Vec<Range<usize>> {
        imports::needed(self, code, &marked, folder)
    }

    fn spare_compiler(&self, job: &Job<'_>) -> Result<Option<Plan>> {
        match self {
            Self::JavaScript => Ok(None),
            Self::TypeScript => transpile::spare(&*job.toolchain()?),
        }
    }

    fn selectors(&self) -> Selectors {
        Selectors {
            variables: &["NODE_PATH"],
            variable_prefixes: &["NODENV_", "VOLTA_"],
            files: &[".nvmrc", ".node-version"],
            ..Selectors::default()
        }
    }

    fn crash_report(&self, output: &str) -> Option<CrashReport> {
        const SIGNS: [&str; 4] =
            ["heap out of memory", "process out of memory", "invalid size error", "OOM in"];
        const OPENINGS: [&str; 3] = ["\n<--- Last few GCs", "FATAL ERROR: ", "\n#\n# Fatal"];
        let starts_at = OPENINGS.iter().find_map(|opening| output.rfind(opening))?;
        if !SIGNS.iter().any(|sign| output[starts_at..].contains(sign)) {
            return None;
        }
        let message = "The JavaScript heap is full.".to_owned();
        Some(CrashReport { failure_kind: FailureKind::Memory, message, starts_at })
    }
}

/// A file of a recipe that is not the user's.
fn our_file(name: &str, text: &str) -> (String, String) {
    (format!("{OUR_FOLDER}/{name}"), text.to_owned())
}

/// Node does not start if OpenSSL's configuration exists but may not be read.
fn node(toolchain: &Toolchain) -> Invocation {
    Invocation::new(&toolchain.programs[0]).arg("--no-warnings").env("OPENSSL_CONF", "/dev/null")
}

/// `node` with the sizes of heap and stack that `launch` asks for.
fn limited(node: Invocation, launch: Launch) -> Invocation {
    let node = node.arg(format!("--max-old-space-size={}", launch.memory_mb));
    if !launch.generous_stack {
        return node.arg(format!("--max-semi-space-size={SEMI_SPACE_MB}"));
    }
    // V8 must meet its own limit before the system's, which on macOS is at most 64 MB.
    let max_mb = getrlimit(Resource::Stack).maximum.map_or(u64::MAX, |bytes| bytes >> 20);
    let stack_mb = GENEROUS_STACK_MB.min(max_mb).max(2);
    // Every collection walks the whole stack, which takes most of a deep recursion's time unless
    // the heap starts large enough to need few of them.
    Invocation { stack_mb: Some(stack_mb), ..node }.args([
        format!("--stack-size={}", (stack_mb - 1) * 1024),
        format!("--min-semi-space-size={DEEP_SEMI_SPACE_MB}"),
        format!("--max-semi-space-size={DEEP_SEMI_SPACE_MB}"),
        format!("--initial-old-space-size={}", launch.memory_mb / 2),
    ])
}
