//! Timing the threads that a Java solution starts.
//!
//! That takes a Java agent (see driver/ExitHook.java), which slows the JVM's start. So only a
//! solution that names something to do with threads gets it.

use std::path::Path;

use super::tools;
use crate::diagnostic::{Diagnostic, Result};
use crate::language::Toolchain;
use crate::language::cache::Built;
use crate::language::job::Job;
use crate::language::recipe::{Recipe, owned};

/// Parts of the names of the JDK's classes and methods that run code in other threads.
const SIGNS_OF_THREADS: &[&str] = &[
    "Thread",
    "Executor",
    "ForkJoin",
    "Future",
    "CompletionS",
    "CountedCompleter",
    "RecursiveAction",
    "RecursiveTask",
    "StructuredTaskScope",
    "SubmissionPublisher",
    "Timer",
    "Cleaner",
    "parallel",
    // These run in parallel when one of their arguments says so.
    "StreamSupport",
    "ConcurrentHashMap",
    "mapConcurrent",
];

const MANIFEST: &str = "Premain-Class: gridjudge.ExitHook\nCan-Retransform-Classes: true\n";

/// Whether the solution or one of its helper files names something that can start a thread.
pub fn may_start_threads(job: &Job<'_>) -> bool {
    let is_sign = |word: &str| SIGNS_OF_THREADS.iter().any(|sign| word.contains(sign));
    let files = job.parsed_files();
    files.iter().flat_map(|code| &code.tokens).any(|token| token.is_word() && is_sign(token.text))
}

/// Packs the agent's jar. It holds the one class that the JDK's own code must be able to call.
pub fn build_agent(job: &Job<'_>, toolchain: &Toolchain, driver: &Path) -> Result<Built> {
    let pack = tools::jar(toolchain)
        .args(["cfm0", "agent.jar", "manifest", "-C"])
        .arg(driver.join("classes"))
        .arg("gridjudge/ThreadTimes.class");
    let recipe = Recipe {
        files: owned(&[("manifest", MANIFEST)]),
        steps: vec![pack],
        readable: vec![driver.to_owned()],
        ..Recipe::default()
    };
    let failed = |words: &str| Diagnostic::new(format!("the JDK's jar does not work: {words}"));
    job.make(&recipe).map_err(|build_error| build_error.into_error(failed))
}

/// The JVM's flags for a solution that gets the `agent`.
pub fn flags(agent: &Built) -> [String; 3] {
    let jar = agent.path().join("agent.jar");
    [
        format!("-Xbootclasspath/a:{}", jar.display()),
        format!("-javaagent:{}", jar.display()),
        "-Dgridjudge.threads=true".to_owned(),
    ]
}
