//! Shrinking the input of a wrong answer or a crash, and confirming the result.

use std::time::{Duration, Instant};

use super::distinct;
use crate::diagnostic::Result;
use crate::diagnostic::text::count;
use crate::judge::{Counterexample, Flow, MAX_CALLS_AHEAD, Observed, Runner, Session};
use crate::language::Program;
use crate::problem::{Rules, Verdict};
use crate::shrink::{self, Predicate};
use crate::value::{Input, Value, cells};

/// How long shrinking goes on before the user hears of it.
const QUIET: Duration = Duration::from_millis(300);

/// No right approach is slow on an input of so few cells.
pub const TINY_CELLS: usize = 25;

const TIME_FOR_TINY: Duration = Duration::from_millis(150);

const TIME_FOR_BATCH: Duration = Duration::from_secs(2);

/// A batch of at least so many inputs is shared with a second worker.
const SHARED_BATCH: usize = MAX_CALLS_AHEAD;
/// Sharing ends once a batch has taken this long, since a second start may be what takes the time.
const QUICK_BATCH: Duration = Duration::from_millis(100);

/// The smallest input that fails as `found` does, confirmed in a fresh worker.
pub fn smallest<'j>(
    session: &mut Session<'j>,
    program: &'j Program,
    found: &Counterexample,
    answer: Option<Value>,
) -> Result<Option<Counterexample>> {
    let judge = session.judge;
    let mut runner = judge.probing_runner(program);
    // Filling the generous stack is slow, and a small input that fills the default one fills both.
    runner.default_stack |= found.observed.overflowed();
    // Only a plain worker goes on while the judge looks elsewhere.
    let is_codec = judge.problem.kind.interface().is_some_and(|interface| interface.is_codec());
    let may_share = judge.settings.jobs > 1 && program.is_worker() && !is_codec;
    let mut same_failure = SameFailure {
        time: runner.limits.time,
        session,
        runner,
        helper: may_share.then(|| judge.probing_runner(program)),
        original: &found.observed,
        started: Instant::now(),
    };
    let shrunk = shrink::shrink(&judge.problem, &found.input, answer.as_ref(), &mut same_failure)?;
    drop(same_failure);
    if shrunk.input == found.input {
        // A page's case may leave out the board, which the report draws.
        let is_page = judge.problem.kind.is_page();
        return Ok(Some(Counterexample {
            expected: if is_page { answer } else { found.expected.clone() },
            proven_smallest: shrunk.proven,
            ..found.clone()
        }));
    }
    let expected = session.known_answer(&shrunk.input)?;
    let confirmed = session.alone(program, &shrunk.input, expected, found.origin.clone())?;
    if !fail_alike(&confirmed.observed, &found.observed) {
        return Ok(None);
    }
    Ok(Some(Counterexample {
        shrunk_from: Some(judge.problem.size_of(&found.input)),
        proven_smallest: shrunk.proven,
        ..confirmed
    }))
}

/// The same failure on an input of the same size whose cells all differ, if that shows more.
pub fn with_distinct_values(
    session: &mut Session<'_>,
    program: &Program,
    found: Counterexample,
) -> Result<Counterexample> {
    let is_wrong_answer =
        found.observed.verdict == Verdict::WrongAnswer && found.expected.is_some();
    if !is_wrong_answer || program.is_page() {
        return Ok(found);
    }
    let Some(sample) = distinct::numbered(session, &found.input)? else { return Ok(found) };
    let numbered =
        session.alone(program, &sample.input, Some(sample.expected), found.origin.clone())?;
    if !fail_alike(&numbered.observed, &found.observed) {
        return Ok(found);
    }
    let shrunk_from =
        found.shrunk_from.or_else(|| Some(session.judge.problem.size_of(&found.input)));
    Ok(Counterexample { shrunk_from, proven_smallest: found.proven_smallest, ..numbered })
}

fn fail_alike(one: &Observed, other: &Observed) -> bool {
    one.verdict == other.verdict && one.overflowed() == other.overflowed()
}

/// Tries the shrinker's smaller inputs on the solution.
struct SameFailure<'t, 'j> {
    session: &'t mut Session<'j>,
    runner: Runner<'j>,
    /// It takes the second half of large batches, until one of its calls gives no answer.
    helper: Option<Runner<'j>>,
    /// The time for one input.
    time: Duration,
    /// How the solution failed on the input that is being shrunk.
    original: &'t Observed,
    started: Instant,
}

impl<'j> SameFailure<'_, 'j> {
    /// Tries `inputs` in order, as part of the batch that was `started` then.
    fn try_alone(&mut self, inputs: &[Input], started: Instant) -> Result<Vec<bool>> {
        let mut fails = Vec::with_capacity(inputs.len());
        self.session.run_beside_reference(&mut self.runner, inputs, |_, call, mismatch| {
            match mismatch.map(|mismatch| mismatch.observed) {
                Some(observed) if observed.verdict.is_limit() => return Flow::Stop,
                Some(observed) => fails.push(fail_alike(&observed, self.original)),
                None => fails.push(false),
            }
            // Stopping costs a new worker, so it pays only once a crash has cost one anyway.
            let is_done = call.outcome.is_err() && fails.contains(&true);
            Flow::stop_if(is_done || started.elapsed() > TIME_FOR_BATCH)
        })?;
        Ok(fails)
    }

    /// Gives what [`Self::try_alone`] would. The `helper` is kept only if it answers all its half.
    fn try_shared(
        &mut self,
        mut helper: Runner<'j>,
        inputs: &[Input],
        started: Instant,
    ) -> Result<Vec<bool>> {
        let (first, second) = inputs.split_at(inputs.len() / 2);
        helper.limits = self.runner.limits;
        helper.default_stack = true;
        helper.work_ahead(second)?;
        let mut fails = self.try_alone(first, started)?;
        if fails.len() < first.len() || fails.contains(&true) {
            return Ok(fails);
        }
        self.session.run_beside_reference(&mut helper, second, |_, call, mismatch| {
            if call.outcome.is_err() {
                return Flow::Stop;
            }
            fails.push(mismatch.is_some_and(|found| fail_alike(&found.observed, self.original)));
            Flow::stop_if(started.elapsed() > QUICK_BATCH)
        })?;
        if fails.len() == inputs.len() {
            self.helper = Some(helper);
        } else {
            drop(helper);
            fails.extend(self.try_alone(&inputs[fails.len()..], started)?);
        }
        Ok(fails)
    }
}

impl Predicate for SameFailure<'_, '_> {
    fn rules(&mut self) -> &mut dyn Rules {
        self.session
    }

    fn fails(&mut self, inputs: &[Input]) -> Result<Vec<bool>> {
        let started = Instant::now();
        let is_tiny = inputs.iter().all(|input| cells(input) <= TINY_CELLS);
        self.runner.limits.time = if is_tiny { self.time.min(TIME_FOR_TINY) } else { self.time };
        let fails = match self.helper.take_if(|_| inputs.len() >= SHARED_BATCH) {
            Some(helper) => self.try_shared(helper, inputs, started)?,
            None => self.try_alone(inputs, started)?,
        };
        if started.elapsed() > QUICK_BATCH {
            self.helper = None;
        }
        Ok(fails)
    }

    fn progress(&self, best: &Input, tried: usize) {
        if self.started.elapsed() > QUIET {
            let judge = self.session.judge;
            let name = self.runner.name;
            (judge.settings.status)(&format!(
                "{name}: shrinking, at {} after {}",
                judge.problem.size_of(best),
                count(tried, "input")
            ));
        }
    }
}
