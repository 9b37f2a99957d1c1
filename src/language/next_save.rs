//! Choosing the [spares] that the next version of a file is likely to need.

use std::time::Duration;

use super::job::Job;
use super::{BuildError, Launch, Program, Source, Toolchain, spares};
use crate::diagnostic::Result;
use crate::value::Interface;

/// The report of a wrong answer takes up to so many workers: for the cases, to repeat the failure,
/// to shrink it, to repeat that twice, and to compare it with the known mistakes.
const WORKERS: usize = 6;

/// Starts the spares for the next version of `source`, in place of any earlier ones. A failure only
/// means that there are none; the run that meets it again will report it.
pub fn start_spares(source: &Source, interface: &Interface, contained: bool, memory_mb: u64) {
    spares::dismiss();
    if source.language.facts().spare_driver.is_none() {
        return;
    }
    if let Ok(model) = model_for(source, interface, contained) {
        let _ = start_compiler(&Job::new(source, interface, contained));
        if let Some(wanted) = model.wanted_of_spare(Launch { memory_mb, ..Launch::default() }) {
            let _ = spares::worker::start(&wanted, WORKERS);
        }
    }
    // The user may choose another toolchain before the next save.
    Toolchain::forget_all();
}

fn start_compiler(job: &Job<'_>) -> Result<()> {
    let Some(plan) = job.source.language.spare_compiler(job)? else { return Ok(()) };
    let policy = job.compiler_policy(&plan.readable)?;
    spares::compiler::start(plan, policy)
}

/// A program that is likely to be started just as the next version of `source` will be.
fn model_for(
    source: &Source,
    interface: &Interface,
    contained: bool,
) -> Result<Program, BuildError> {
    // Any compiler is stopped at once, so this works only if the build is cached or needs none.
    Program::build_within(source, interface, contained, Duration::ZERO).or_else(|_| {
        let text = source.language.starter(interface);
        Program::build(&Source { text, path: None, ..source.clone() }, interface, contained)
    })
}
