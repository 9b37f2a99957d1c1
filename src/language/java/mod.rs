//! Java: the driver is compiled once, and calls each solution's classes by reflection.

mod compile;
mod declared;
mod export;
mod glue;
mod grammar;
mod header;
mod helpers;
mod idioms;
mod lookup;
mod names;
mod nodes;
mod packages;
mod starter;
mod support;
mod threads;
mod tools;
mod types;
mod versions;

use std::ops::Range;
use std::path::{Path, PathBuf};

use super::cache::Built;
use super::declared::Definition;
use super::export::{Sample, Standalone};
use super::job::{Job, Runnable};
use super::openings::{Opening, Openings};
use super::recipe::{Recipe, owned};
use super::spares::compiler::Plan;
use super::syntax::Code;
use super::toolchain::{Selectors, Tool};
use super::{BuildError, Conventions, Facts, Language, Launch, SpareDriver, Toolchain};
use crate::diagnostic::{Diagnostic, Result};
use crate::sandbox::Invocation;
use crate::value::Interface;
use grammar::GRAMMAR;

const DRIVER: [(&str, &str); 24] = [
    ("ExitHook.java", include_str!("driver/ExitHook.java")),
    ("Finder.java", include_str!("driver/Finder.java")),
    ("Json.java", include_str!("driver/Json.java")),
    ("Lists.java", include_str!("driver/Lists.java")),
    ("Maker.java", include_str!("driver/Maker.java")),
    ("Misfit.java", include_str!("driver/Misfit.java")),
    ("MutedPrints.java", include_str!("driver/MutedPrints.java")),
    ("NodeClass.java", include_str!("driver/NodeClass.java")),
    ("NodeKind.java", include_str!("driver/NodeKind.java")),
    ("NodeReader.java", include_str!("driver/NodeReader.java")),
    ("NodeWriter.java", include_str!("driver/NodeWriter.java")),
    ("Pair.java", include_str!("driver/Pair.java")),
    ("Prints.java", include_str!("driver/Prints.java")),
    ("Requests.java", include_str!("driver/Requests.java")),
    ("Shape.java", include_str!("driver/Shape.java")),
    ("Signature.java", include_str!("driver/Signature.java")),
    ("SpareCompiler.java", include_str!("driver/SpareCompiler.java")),
    ("Stopwatch.java", include_str!("driver/Stopwatch.java")),
    ("Switches.java", include_str!("driver/Switches.java")),
    ("Target.java", include_str!("driver/Target.java")),
    ("ThreadFailures.java", include_str!("driver/ThreadFailures.java")),
    ("ThreadTimes.java", include_str!("driver/ThreadTimes.java")),
    ("Traces.java", include_str!("driver/Traces.java")),
    ("Worker.java", include_str!("driver/Worker.java")),
];

/// The most that the young generation takes. It comes on top of the memory limit.
const YOUNG_MB: u64 = 32;

/// On a second try after an overflow, the stack of each thread that asks for no size of its own. It
/// is less than the driver's, since the judge takes the largest stack to be that one.
const GENEROUS_THREAD_STACK: &str = "-Xss32m";

pub struct Java;

static FACTS: Facts = Facts {
    name: "java",
    title: "Java",
    extensions: &["java"],
    time_factor: 3,
    baseline_mb: 96 + YOUNG_MB,
    collects_garbage: true,
    knows_chars: true,
    deep_recursion: "Use a loop with an ArrayDeque, or recurse in a Thread with a larger \
        stackSize.",
    install: "install a JDK: `apt install default-jdk-headless` or `brew install --cask temurin`",
    echo: "class Solution { String echo(String text) { return text; } }",
    // The javac of the same JDK is used, since a JVM cannot run what a newer javac makes.
    tools: &[Tool { variable: "GRIDJUDGE_JAVA", names: &["java"], optional: false }],
    grammar: &GRAMMAR,
    idioms: &idioms::IDIOMS,
    openings: Openings {
        line_starts: &["public ", "import java"],
        rank: 5,
        keywords: &[("class", Opening::Class), ("public", Opening::Visibility)],
    },
    conventions: Conventions::USUAL,
    debuggers: &[],
    spare_driver: Some(SpareDriver::BuiltApart),
};

impl Language for Java {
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
        let toolchain = job.toolchain()?;
        let driver = build_driver(job, &toolchain)?;
        let built = compile::solution(job, &toolchain, driver.path())?.built;
        let mut builds = Vec::new();
        let mut arguments = Vec::from_iter(versions::preview_when_running(&toolchain));
        if threads::may_start_threads(job) {
            let agent = threads::build_agent(job, &toolchain, driver.path())?;
            arguments.extend(threads::flags(&agent));
            builds.push(agent);
        }
        let class_path = format!("{}/classes:{}", driver.path().display(), built.path().display());
        arguments.extend(["-cp".to_owned(), class_path, "gridjudge.Worker".to_owned()]);
        arguments.push(built.path().display().to_string());
        arguments.extend(glue::describe(job.interface));
        builds.extend([driver, built]);
        Ok(Runnable {
            builds,
            readable: toolchain.readable.clone(),
            invocation: Box::new(move |launch| limited_java(&toolchain, launch).args(&arguments)),
        })
    }

    fn export(&self, job: &Job<'_>, sample: &Sample<'_>) -> Result<Standalone, BuildError> {
        let toolchain = job.toolchain()?;
        let driver = build_driver(job, &toolchain)?;
        let compiled = compile::solution(job, &toolchain, driver.path())?;
        export::write(job, sample, &toolchain, &compiled).map_err(|name| job.no_entry(&name))
    }

    fn imported_files(&self, code: &Code<'_>, within: &Path, folder: &Path) -> Vec<PathBuf> {
        helpers::imported_files(code, within, folder)
    }

    fn needed_imports(
        &self,
        code: &Code<'_>,
        marked: Range<usize>,
        folder: Option<&Path>,
    ) -> Vec<Range<usize>> {
        helpers::needed_imports(code, &marked, folder)
    }

    fn spare_compiler(&self, job: &Job<'_>) -> Result<Option<Plan>> {
        let toolchain = job.toolchain()?;
        let driver = build_driver(job, &toolchain)?;
        Ok(Some(compile::spare(&toolchain, driver.path())))
    }

    fn selectors(&self) -> Selectors {
        Selectors {
            variables: &["JAVA_HOME"],
            variable_prefixes: &["JENV_"],
            files: &[".java-version"],
            ..Selectors::default()
        }
    }
}

/// Compiling the driver also leaves an archive of javac's own classes, which speeds its next start.
fn build_driver(job: &Job<'_>, toolchain: &Toolchain) -> Result<Built> {
    let archive =
        tools::can_archive_classes(toolchain).then_some("-J-XX:ArchiveClassesAtExit=javac.jsa");
    let sources = DRIVER.map(|(name, _)| name);
    let compile = tools::javac(toolchain).args(archive).args(["-d", "classes"]).args(sources);
    let recipe = Recipe { files: owned(&DRIVER), steps: vec![compile], ..Recipe::default() };
    let failed = |words: &str| Diagnostic::new(format!("javac does not work: {words}"));
    job.make(&recipe).map_err(|build_error| build_error.into_error(failed))
}

/// The JVM for one worker.
fn limited_java(toolchain: &Toolchain, launch: Launch) -> Invocation {
    // One array must fit in the old generation, so that alone gets the whole limit.
    let heap_mb = launch.memory_mb + YOUNG_MB;
    let thread_stack = launch.generous_stack.then_some(GENEROUS_THREAD_STACK);
    tools::java(toolchain).args(thread_stack).args([
        &format!("-Xmn{YOUNG_MB}m"),
        &format!("-Xms{}m", heap_mb.min(3 * YOUNG_MB)),
        &format!("-Xmx{heap_mb}m"),
        // Otherwise an exception that is thrown often loses its line.
        "-XX:-OmitStackTraceInFastThrow",
        // Otherwise an overflow searches every frame, which takes seconds and far more memory.
        "-XX:StackReservedPages=0",
    ])
}
