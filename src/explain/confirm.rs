//! Judging an edited solution in full, as a file of its own that is built like any other.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::inputs::Inputs;
use super::samples::Sample;
use crate::diagnostic::Result;
use crate::judge::{Flow, Judge, Session, schedule};
use crate::language::{BuildError, Program, Source};

/// A slow solution is run on generated inputs for this long, if it has passed so many by then.
const TIME_FOR_GENERATED: Duration = Duration::from_secs(2);
const MIN_GENERATED: usize = 500;

pub enum Confirmation {
    /// It is right on every stored case, and on so many generated inputs.
    Passes {
        generated: usize,
    },
    FailsOn(Sample),
    /// It does not compile, went over a limit on a stored or known input, or could not be judged in
    /// time.
    Fails,
}

pub fn confirm(
    judge: &Judge,
    source: &Source,
    inputs: &Inputs,
    deadline: Instant,
) -> Result<Confirmation> {
    let timeout = deadline.saturating_duration_since(Instant::now());
    let program = match Program::build_within(
        source,
        &judge.problem.interface()?,
        judge.settings.contained,
        timeout,
    ) {
        Ok(program) => program,
        Err(BuildError::Rejected(_)) => return Ok(Confirmation::Fails),
        Err(BuildError::Error(error)) => return Err(error),
    };
    let has_failed = AtomicBool::new(false);
    let run = Run { judge, program: &program, deadline, known: inputs.known.len(), has_failed };
    let generated: Vec<&Sample> = inputs.known.iter().chain(&inputs.generated).collect();
    let parts = [(generated, true), (inputs.stored.iter().collect(), false)];
    let mut outcomes = Vec::new();
    schedule::in_order(
        parts.iter(),
        judge.settings.jobs,
        |(samples, may_stop)| run.on(samples, *may_stop),
        |outcome| {
            outcomes.push(outcome);
            Flow::Go
        },
    );
    let mut outcomes: Vec<Confirmation> = outcomes.into_iter().collect::<Result<_>>()?;
    // A failing input says the most, and a pass the least.
    outcomes.sort_by_key(|outcome| match outcome {
        Confirmation::FailsOn(_) => 0,
        Confirmation::Fails => 1,
        Confirmation::Passes { .. } => 2,
    });
    Ok(match outcomes.swap_remove(0) {
        Confirmation::Passes { generated } => {
            Confirmation::Passes { generated: generated - inputs.known.len() }
        }
        failure => failure,
    })
}

struct Run<'a> {
    judge: &'a Judge,
    program: &'a Program,
    deadline: Instant,
    /// So many known inputs come before the generated ones.
    known: usize,
    /// It tells the other part that its work is in vain.
    has_failed: AtomicBool,
}

impl Run<'_> {
    /// Runs `samples` up to the first failure. If it `may_stop`, it may leave out the last of them.
    fn on(&self, samples: &[&Sample], may_stop: bool) -> Result<Confirmation> {
        let started = Instant::now();
        let mut session = Session::new(self.judge);
        let mut runner = self.judge.runner(self.program);
        runner.probing = true;
        runner.limits.time =
            runner.limits.time.min(self.deadline.saturating_duration_since(started));
        let inputs: Vec<_> = samples.iter().map(|sample| &sample.input).collect();
        let mut confirmation = Confirmation::Passes { generated: 0 };
        runner.run(&inputs, |at, call| {
            let is_out_of_time = Instant::now() >= self.deadline;
            let is_late = is_out_of_time || self.has_failed.load(Ordering::Relaxed);
            let hit_limit = call.outcome.as_ref().is_err_and(|failure| failure.verdict.is_limit());
            // A generated input is small, so the edit is probably endless on it. Counting the steps
            // of the other edits there is far quicker than waiting for each to reach the limit.
            let is_generated = may_stop && at >= self.known;
            confirmation = if hit_limit && is_generated && !is_out_of_time {
                Confirmation::FailsOn(samples[at].clone())
            } else if is_late || hit_limit {
                Confirmation::Fails
            } else if samples[at].is_answered_by(&mut session, &call).unwrap_or(false) {
                Confirmation::Passes { generated: at + 1 }
            } else {
                Confirmation::FailsOn(samples[at].clone())
            };
            if !matches!(confirmation, Confirmation::Passes { .. }) {
                self.has_failed.store(true, Ordering::Relaxed);
                return Ok(Flow::Stop);
            }
            Ok(Flow::stop_if(
                may_stop && at >= MIN_GENERATED && started.elapsed() > TIME_FOR_GENERATED,
            ))
        })?;
        Ok(confirmation)
    }
}
