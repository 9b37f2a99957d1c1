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
        Err(BuildError::Rejected(_) | BuildError::NoEntry(_)) => return Ok(Confirmation::Fails),
        Err(BuildError::Error(error)) => return Err(error),
    };
    let run = Run { judge, program: &program, deadline, has_failed: AtomicBool::new(false) };
    let parts = [
        Part { required: &inputs.known, generated: &inputs.generated },
        Part { required: &inputs.stored, generated: &[] },
    ];
    let mut outcomes = Vec::new();
    let work = |part: &Part<'_>| run.on(part);
    schedule::in_order(parts.iter(), judge.settings.jobs, work, |outcome| {
        outcomes.push(outcome);
        Flow::Go
    });
    let outcomes: Vec<Confirmation> = outcomes.into_iter().collect::<Result<_>>()?;
    Ok(outcomes.into_iter().fold(Confirmation::Passes { generated: 0 }, Confirmation::and))
}

impl Confirmation {
    /// What two parts come to together. A failing input says the most, and a pass the least.
    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::FailsOn(sample), _) | (_, Self::FailsOn(sample)) => Self::FailsOn(sample),
            (Self::Fails, _) | (_, Self::Fails) => Self::Fails,
            (Self::Passes { generated }, Self::Passes { generated: more }) => {
                Self::Passes { generated: generated + more }
            }
        }
    }
}

/// The inputs that one worker is given, side by side with another.
struct Part<'a> {
    /// These come first, and must all be run.
    required: &'a [Sample],
    /// The last of these are left out if the solution is slow.
    generated: &'a [Sample],
}

struct Run<'a> {
    judge: &'a Judge,
    program: &'a Program,
    deadline: Instant,

    /// It tells the other part that its work is in vain.
    has_failed: AtomicBool,
}

impl Run<'_> {
    /// Runs the inputs of `part` up to the first failure.
    fn on(&self, part: &Part<'_>) -> Result<Confirmation> {
        let started = Instant::now();
        let mut session = Session::new(self.judge);
        let mut runner = self.judge.runner(self.program);
        runner.probing = true;
        runner.limits.time =
            runner.limits.time.min(self.deadline.saturating_duration_since(started));
        let samples: Vec<&Sample> = part.required.iter().chain(part.generated).collect();
        let inputs: Vec<_> = samples.iter().map(|sample| &sample.input).collect();
        let mut confirmation = Confirmation::Passes { generated: 0 };
        runner.run(&inputs, |at, call| {
            let is_out_of_time = Instant::now() >= self.deadline;
            let is_late = is_out_of_time || self.has_failed.load(Ordering::Relaxed);
            let hit_limit = call.outcome.as_ref().is_err_and(|failure| failure.verdict.is_limit());
            // A generated input is small, so the edit is probably endless on it. Counting the steps
            // of the other edits there is far quicker than waiting for each to reach the limit.
            let is_generated = at >= part.required.len();
            confirmation = if hit_limit && is_generated && !is_out_of_time {
                Confirmation::FailsOn(samples[at].clone())
            } else if is_late || hit_limit {
                Confirmation::Fails
            } else if samples[at].is_answered_by(&mut session, &call).unwrap_or(false) {
                Confirmation::Passes { generated: (at + 1).saturating_sub(part.required.len()) }
            } else {
                Confirmation::FailsOn(samples[at].clone())
            };
            if !matches!(confirmation, Confirmation::Passes { .. }) {
                self.has_failed.store(true, Ordering::Relaxed);
                return Ok(Flow::Stop);
            }
            let has_run_enough = is_generated && at >= MIN_GENERATED;
            Ok(Flow::stop_if(has_run_enough && started.elapsed() > TIME_FOR_GENERATED))
        })?;
        Ok(confirmation)
    }
}
