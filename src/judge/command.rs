//! The executor for a `--command`.
//!
//! Such a program may hold its answers back until its input ends. So each batch of inputs is a
//! process of its own, and when a batch goes wrong, the input to blame must be searched for.

use std::collections::VecDeque;
use std::time::Duration;

use super::batch::CommandBatch;
use super::call::{Call, Failure, Repeat};
use super::executor::{CallConditions, Executor, MAX_BYTES_AHEAD, MAX_CALLS_AHEAD};
use super::request::RequestForm;
use crate::diagnostic::{OrFail, Result};
use crate::language::Program;
use crate::problem::Verdict;
use crate::value::InputRef;

pub struct CommandExecutor<'a> {
    program: &'a Program,
    form: RequestForm<'a>,
    /// The calls that have been made and not yet asked for.
    made: VecDeque<Call>,
    /// So many of the next inputs were in a batch that one input spoilt, and get a process each.
    singles_left: usize,
    last_prints: String,
    peak_kb: u64,
}

impl<'a> CommandExecutor<'a> {
    pub fn new(program: &'a Program, form: RequestForm<'a>) -> Self {
        Self {
            program,
            form,
            made: VecDeque::new(),
            singles_left: 0,
            last_prints: String::new(),
            peak_kb: 0,
        }
    }

    /// The lines for as many of `inputs` as go into one batch.
    fn requests(&self, inputs: &[InputRef<'_>]) -> Result<Vec<Vec<u8>>> {
        let mut requests = Vec::new();
        let mut bytes = 0;
        for input in inputs.iter().take(MAX_CALLS_AHEAD) {
            let mut line = Vec::new();
            self.form.write_named(&input.unpacked(), &mut line).cannot("write a request")?;
            bytes += line.len();
            requests.push(line);
            if bytes >= MAX_BYTES_AHEAD {
                break;
            }
        }
        Ok(requests)
    }

    fn run(&mut self, requests: &[Vec<u8>], conditions: &CallConditions) -> Result<CommandBatch> {
        let batch = CommandBatch::run(self.program, requests, conditions)?;
        self.last_prints.clone_from(&batch.prints);
        self.peak_kb = self.peak_kb.max(batch.peak_kb);
        Ok(batch)
    }

    /// The calls for the first of `requests`, and for as many more as can be settled with it.
    fn make_calls(
        &mut self,
        requests: &[Vec<u8>],
        conditions: &CallConditions,
    ) -> Result<Vec<Call>> {
        let batch = self.run(requests, conditions)?;
        if batch.replies.is_ok() || requests.len() == 1 {
            return Ok(batch.into_calls());
        }
        let mut singles = Vec::new();
        for request in requests.chunks(1) {
            let single = self.run(request, conditions)?;
            let has_failed = single.replies.is_err();
            singles.extend(single.into_calls());
            if has_failed {
                self.singles_left = requests.len() - singles.len();
                return Ok(singles);
            }
        }
        if conditions.probing {
            return Ok(singles);
        }
        self.run_together(requests, singles, conditions)
    }

    /// Settles inputs that all pass alone and have failed as a batch. Either they only need more
    /// time together than one case has, or one of them fails after the others.
    fn run_together(
        &mut self,
        requests: &[Vec<u8>],
        mut singles: Vec<Call>,
        conditions: &CallConditions,
    ) -> Result<Vec<Call>> {
        let whole = self.run_prefix(requests, &singles, conditions)?;
        if whole.replies.is_ok() {
            return Ok(with_replies(singles, whole));
        }
        // The inputs that it answered before it failed are not to blame.
        let answered = if whole.lines < requests.len() { whole.lines } else { 0 };
        for length in (answered + 1).max(2)..=requests.len() {
            let prefix = self.run_prefix(&requests[..length], &singles[..length], conditions)?;
            let Err(mut failure) = prefix.replies else { continue };
            singles.truncate(length);
            if failure.verdict == Verdict::MemoryLimit {
                // Memory that piles up from call to call is forgiven, as it is for a worker.
                let mut roomy = *conditions;
                roomy.limits.memory_mb *= 2;
                let again = self.run_prefix(&requests[..length], &singles, &roomy)?;
                if again.replies.is_ok() {
                    return Ok(with_replies(singles, again));
                }
            }
            if failure.verdict == Verdict::TimeLimit {
                failure.message = Failure::too_slow(conditions.limits).message;
            }
            failure.repeat = Repeat::OnlyAfterOthers;
            singles[length - 1].outcome = Err(failure);
            return Ok(singles);
        }
        // It has failed twice, though never at the same place.
        if let (Err(mut failure), Some(blamed)) = (whole.replies, singles.get_mut(answered)) {
            failure.repeat = Repeat::Never;
            blamed.outcome = Err(failure);
        }
        Ok(singles)
    }

    /// Runs `requests` as one batch, with one case's time on top of what they took as `singles`.
    fn run_prefix(
        &mut self,
        requests: &[Vec<u8>],
        singles: &[Call],
        conditions: &CallConditions,
    ) -> Result<CommandBatch> {
        let needed: Duration = singles.iter().map(|call| call.time).sum();
        let mut longer = *conditions;
        longer.limits.time += needed + needed / 2;
        longer.stop_after = longer.limits.time;
        self.run(requests, &longer)
    }
}

/// The calls with the answers that they got in `batch`, where state can leak, and their own times.
fn with_replies(singles: Vec<Call>, batch: CommandBatch) -> Vec<Call> {
    let pairs = singles.into_iter().zip(batch.into_calls());
    pairs.map(|(single, together)| Call { time: single.time, ..together }).collect()
}

impl Executor for CommandExecutor<'_> {
    fn call(
        &mut self,
        inputs: &[InputRef<'_>],
        conditions: &CallConditions,
        _: &dyn Fn(),
    ) -> Result<Call> {
        if self.made.is_empty() {
            let wanted = if self.singles_left > 0 { &inputs[..1] } else { inputs };
            self.singles_left = self.singles_left.saturating_sub(1);
            let requests = self.requests(wanted)?;
            self.made = self.make_calls(&requests, conditions)?.into();
        }
        Ok(self.made.pop_front().expect("a batch settles at least its first input"))
    }

    /// Failures that come of earlier calls are looked into here, so the runner need not.
    fn has_history(&self) -> bool {
        false
    }

    fn finish(&mut self) {
        self.made.clear();
        self.singles_left = 0;
    }

    fn restart(&mut self) {
        self.made.clear();
    }

    fn prints(&self) -> String {
        self.last_prints.clone()
    }

    fn peak_kb(&mut self) -> u64 {
        self.peak_kb
    }
}
