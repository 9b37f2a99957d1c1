//! Running a checkout's programs, which are not trusted.

use std::time::Duration;

use crate::diagnostic::text::head;
use crate::diagnostic::{Diagnostic, Result};
use crate::judge::{Call, Limits, Runner};
use crate::language::{BuildError, Program, Source};
use crate::problem::Verdict;
use crate::value::{Input, Interface, Param, Value};

/// After this many overruns, a program is not asked again.
const MAX_OVERRUNS: usize = 3;

/// Calls a program, one input at a time, until it has been too slow too often.
pub struct Caller<'p> {
    runner: Runner<'p>,
    overruns: usize,
    /// How long the latest call took.
    pub time: Duration,
    /// Why the program cannot be loaded, once that has shown.
    pub load_error: Option<String>,
}

impl<'p> Caller<'p> {
    /// The program gets `time` and `memory_mb` for each input.
    pub fn new(program: &'p Program, params: &'p [Param], time: Duration, memory_mb: u64) -> Self {
        let limits = Limits { time, memory_mb, baseline_mb: program.baseline_mb() };
        let mut runner = Runner::new(program, params, limits);
        runner.probing = true;
        runner.muted = true;
        Self { runner, overruns: 0, time: Duration::ZERO, load_error: None }
    }

    pub fn has_given_up(&self) -> bool {
        self.overruns >= MAX_OVERRUNS || self.load_error.is_some()
    }

    /// The program's answer, or why it gave none.
    pub fn call(&mut self, input: &Input) -> Result<std::result::Result<Value, String>> {
        if self.has_given_up() {
            return Ok(Err("it went over its limits on smaller cases".to_owned()));
        }
        let Call { outcome, time, .. } = self.runner.call(input)?;
        self.time = time;
        let failure = match outcome {
            Ok(reply) => return Ok(reply.answer()),
            Err(failure) => failure,
        };
        let first_line = failure.message.lines().next().unwrap_or(failure.verdict.words());
        let words = head(first_line.trim_end_matches('.'), 120);
        self.overruns += usize::from(failure.verdict.is_limit());
        if failure.on_load || failure.verdict == Verdict::CompileError {
            self.load_error = Some(words.clone());
        }
        Ok(Err(words))
    }
}

/// Builds imported code. It always runs contained, whatever the command line says.
pub fn build(source: &Source, interface: &Interface) -> Result<Program> {
    Program::build(source, interface, true).map_err(|build_error| match build_error {
        BuildError::Rejected(words) | BuildError::NoEntry(words) => {
            Diagnostic::new(words).context(&source.name)
        }
        BuildError::Error(error) => error,
    })
}
