//! Running one program on probes, for as long as that is cheap.

use std::time::{Duration, Instant};

use crate::diagnostic::Result;
use crate::judge::{Flow, Observed, Runner, Session};
use crate::value::Input;

/// A crash may cost a new process. A program that has had so many, and has taken this long in all,
/// is stopped at each further one.
const ASSURED_CRASHES: usize = 10;
const TIME_FOR_CRASHES: Duration = Duration::from_secs(1);

/// What a program did on one probe.
pub struct Behaviour {
    pub failure: Option<Observed>,
    pub time: Duration,
}

impl Behaviour {
    /// Whether it gave an answer, right or wrong.
    pub fn answered(&self) -> bool {
        self.failure.as_ref().is_none_or(|observed| observed.actual.is_some())
    }

    pub fn overran(&self) -> bool {
        self.failure.as_ref().is_some_and(|observed| observed.verdict.is_limit())
    }
}

pub struct Prober<'j> {
    runner: Runner<'j>,
    crashes: usize,
    spent: Duration,
}

impl<'j> Prober<'j> {
    pub fn new(runner: Runner<'j>) -> Self {
        Self { runner, crashes: 0, spent: Duration::ZERO }
    }

    pub fn into_runner(self) -> Runner<'j> {
        self.runner
    }

    /// What the program does on each probe, up to its first overrun or a crash too many.
    pub fn run(&mut self, session: &mut Session<'_>, probes: &[Input]) -> Result<Vec<Behaviour>> {
        let started = Instant::now();
        let mut seen = Vec::with_capacity(probes.len());
        session.run_beside_reference(&mut self.runner, probes, |_, call, mismatch| {
            let failure = mismatch.map(|mismatch| mismatch.observed);
            let behaviour = Behaviour { failure, time: call.time };
            let has_crashed = call.outcome.is_err();
            self.crashes += usize::from(has_crashed);
            let is_crash_too_many = has_crashed
                && self.crashes >= ASSURED_CRASHES
                && self.spent + started.elapsed() > TIME_FOR_CRASHES;
            let flow = Flow::stop_if(behaviour.overran() || is_crash_too_many);
            seen.push(behaviour);
            flow
        })?;
        self.spent += started.elapsed();
        Ok(seen)
    }
}
