//! Grading a solution's calls, and confirming its failures in a fresh worker.

use super::{Call, Counterexample, Flow, Observed, Origin, Repeat, Ruling, Runner, Session};
use crate::diagnostic::Result;
use crate::language::Program;
use crate::problem::{Case, Verdict};
use crate::value::{AsInput, Input, InputRef, Packed, Value};

/// The reference's answer to an input, if there is one, and what a failing solution did with the same input.
pub struct Mismatch {
    pub expected: Option<Value>,
    pub observed: Observed,
}

impl Session<'_> {
    /// The verdict of one call, and what was seen.
    pub fn grade(
        &mut self,
        input: &Input,
        expected: Option<&Value>,
        call: &Call,
    ) -> Result<Observed> {
        let reply = match &call.outcome {
            Ok(reply) => reply,
            Err(failure) => return Ok(Observed::of_failure(failure)),
        };
        let wrong = Observed {
            verdict: Verdict::WrongAnswer,
            actual: None,
            aside: None,
            message: None,
            failure: None,
        };
        let actual = match reply.answer() {
            Ok(actual) => actual,
            Err(words) => return Ok(Observed { message: Some(words), ..wrong }),
        };
        let judge = self.judge;
        let problem = &judge.problem;
        let unfolded = problem.unfolded(input, &actual);
        let in_full = unfolded.as_ref().unwrap_or(&actual);
        let wrong_type = problem.conform(input, in_full).err();
        if wrong_type.is_some()
            && let Some(tight) = problem.tightened(input, in_full)
        {
            let ruling = self.rule_on(input, expected, &tight)?;
            if ruling == Ruling::Right {
                self.loose_type = self.loose_type.take().or(wrong_type);
                return Ok(Observed { verdict: Verdict::Accepted, actual: Some(tight), ..wrong });
            }
            // That nothing was returned is worth saying. Any other type is beside the point.
            if actual != Value::Null {
                let message = ruling.into_message();
                return Ok(Observed {
                    actual: Some(tight),
                    aside: reply.aside(),
                    message,
                    ..wrong
                });
            }
        }
        let ruling = match wrong_type {
            Some(_) => Ruling::Wrong(None),
            None => self.rule_on(input, expected, in_full)?,
        };
        if ruling != Ruling::Right {
            let message = problem.flaw(input, &actual).or(ruling.into_message());
            // A wrong board is kept for the report, and is mostly like the right one.
            let actual = actual.sharing_rows(expected.unwrap_or(&Value::Null));
            return Ok(Observed { actual: Some(actual), aside: reply.aside(), message, ..wrong });
        }
        if problem.answer.deep_copy && reply.aside().is_some_and(|original| original != input[0]) {
            let name = &problem.inputs[0].name;
            let message = Some(format!("The copy is right, but `{name}` was not left as it was."));
            return Ok(Observed { actual: Some(actual), aside: reply.aside(), message, ..wrong });
        }
        Ok(Observed { verdict: Verdict::Accepted, actual: unfolded.or(Some(actual)), ..wrong })
    }

    /// How a call on a stored case failed, if it did.
    pub(super) fn grade_case(
        &mut self,
        case: &Case,
        expected: Option<&Packed>,
        call: &Call,
    ) -> Result<Option<Counterexample>> {
        let reply = call.outcome.as_ref().ok();
        let is_as_expected =
            reply.zip(expected).is_some_and(|(got, wanted)| got.0 == wanted.json());
        // A checker may refuse even the expected answer.
        if is_as_expected && !self.judge.has_checker()? {
            return Ok(None);
        }
        let input = case.input();
        let expected = expected.map(Packed::value);
        let observed = self.grade(&input, expected.as_ref(), call)?;
        if observed.verdict == Verdict::Accepted {
            return Ok(None);
        }
        Ok(Some(Counterexample::new(input, expected, observed, Origin::Case(case.name.clone()))))
    }

    /// Runs a solution beside the reference. `each` gets every call with its index, and how it
    /// differs from the reference's if it failed. With no reference, any answer passes that the
    /// checker does not refuse.
    pub fn run_beside_reference(
        &mut self,
        runner: &mut Runner<'_>,
        inputs: &[Input],
        mut each: impl FnMut(usize, &Call, Option<Mismatch>) -> Flow,
    ) -> Result<()> {
        let has_reference = self.judge.reference()?.is_some();
        let replies = if has_reference { self.replies(inputs)? } else { Vec::new() };
        let has_checker = self.judge.has_checker()?;
        // Even a right solution may return nothing for an input that the problem forbids.
        let takes_any_answer = !has_reference
            && !self.judge.checks_alone()?
            && self.judge.may_make_invalid_inputs()?;
        runner.run(inputs, |at, call| {
            if takes_any_answer && call.outcome.is_ok() {
                return Ok(each(at, &call, None));
            }
            let is_same_reply =
                call.outcome.as_ref().is_ok_and(|reply| Some(reply) == replies.get(at));
            // The first reply is always read, so that two programs cannot agree on nonsense.
            if is_same_reply && at > 0 && !has_checker {
                return Ok(each(at, &call, None));
            }
            let expected =
                replies.get(at).map(|reply| self.read(&inputs[at], reply)).transpose()?;
            let observed = self.grade(&inputs[at], expected.as_ref(), &call)?;
            if observed.verdict == Verdict::Accepted {
                return Ok(each(at, &call, None));
            }
            Ok(each(at, &call, Some(Mismatch { expected, observed })))
        })
    }

    /// Runs one input in a fresh worker.
    pub fn alone(
        &mut self,
        program: &Program,
        input: &Input,
        expected: Option<Value>,
        origin: Origin,
    ) -> Result<Counterexample> {
        let mut runner = self.judge.runner(program);
        let observed = self.grade(input, expected.as_ref(), &runner.call(input)?)?;
        Ok(Counterexample {
            prints: runner.prints(),
            ..Counterexample::new(input.clone(), expected, observed, origin)
        })
    }

    /// Tries a failure again in a fresh worker, which also gives exactly what it printed. If it
    /// passes there, it is tried after the `earlier` inputs, to tell leaking state from chance.
    pub fn confirm(
        &mut self,
        program: &Program,
        earlier: &[impl AsInput],
        first: Counterexample,
    ) -> Result<Counterexample> {
        // The runner has looked into an overrun, and into a command's failure after other inputs.
        let is_settled = first.observed.verdict.is_limit() || first.repeat != Repeat::Alone;
        if is_settled || first.observed.on_load() {
            return Ok(first);
        }
        let alone =
            self.alone(program, &first.input, first.expected.clone(), first.origin.clone())?;
        if alone.observed.verdict != Verdict::Accepted {
            return Ok(alone);
        }
        if earlier.is_empty() {
            return Ok(Counterexample { repeat: Repeat::Never, ..first });
        }
        let mut runner = self.judge.runner(program);
        let call = call_after(&mut runner, program, earlier, &first.input)?;
        let observed = self.grade(&first.input, first.expected.as_ref(), &call)?;
        if observed.verdict == Verdict::Accepted {
            return Ok(Counterexample { repeat: Repeat::Never, ..first });
        }
        Ok(Counterexample {
            observed,
            repeat: Repeat::OnlyAfterOthers,
            prints: runner.prints(),
            ..first
        })
    }
}

/// Calls `input` in the process that has just been given the `earlier` inputs.
fn call_after(
    runner: &mut Runner<'_>,
    program: &Program,
    earlier: &[impl AsInput],
    input: &Input,
) -> Result<Call> {
    // A worker outlives a run, and its prints are then those of the last call alone.
    if program.is_worker() {
        runner.run(earlier, |_, _| Ok(Flow::Go))?;
        return runner.call(input);
    }
    let mut inputs: Vec<InputRef<'_>> = earlier.iter().map(AsInput::as_input).collect();
    inputs.push(input.as_input());
    runner.last_call(&inputs)
}
