//! Running the smallest program of a language, as a test of its toolchain.

use std::time::Duration;

use super::refusal::why_sandbox_breaks;
use super::{Limits, Runner};
use crate::diagnostic::{Diagnostic, Result};
use crate::language::{Echo, Language};
use crate::value::Value;

/// Builds and runs the smallest program in `language`, to tell a broken toolchain or sandbox from a
/// broken solution.
pub fn echo_test(language: &'static dyn Language, contained: bool) -> Result<()> {
    let Err(error) = echo(language, contained) else { return Ok(()) };
    // This program is the judge's own, so it can be trusted outside the sandbox.
    if contained && echo(language, false).is_ok() {
        return Err(error.help(why_sandbox_breaks(language)));
    }
    Err(error)
}

fn echo(language: &'static dyn Language, contained: bool) -> Result<()> {
    let facts = language.facts();
    let broken = |words: &str| {
        let title = facts.title;
        let message = format!("the {title} toolchain cannot run even a trivial solution:\n{words}");
        Diagnostic::new(message).help(facts.install)
    };
    let Echo { program, interface } =
        Echo::build(language, contained).map_err(|build_error| build_error.into_error(broken))?;
    let limits =
        Limits { time: Duration::from_secs(5), memory_mb: 256, baseline_mb: program.baseline_mb() };
    let input = vec![Value::text("a \"board\"\n\\ 3×3")];
    let call = Runner::new(&program, &interface.entry().params, limits).call(&input)?;
    match call.outcome.map(|reply| reply.answer()) {
        Ok(Ok(answer)) if answer == input[0] => Ok(()),
        Ok(_) => Err(broken("the text came back changed")),
        Err(failure) => Err(broken(format!("{}\n{}", failure.message, failure.prints).trim_end())),
    }
}
