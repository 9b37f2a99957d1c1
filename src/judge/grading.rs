//! Grading a solution's calls, and confirming its failures in a fresh worker.

use super::call::Reply;
use super::{Call, Counterexample, Flow, Observed, Origin, Repeat, Ruling, Runner, Session};
use crate::diagnostic::Result;
use crate::language::Program;
use crate::problem::{Case, Verdict};
use crate::value::{AsInput, Fault, Input, InputRef, Packed, Value};

/// The reference's answer to an input, if there is one, and what a failing solution did with the same input.
pub struct Mismatch {
    pub expected: Option<Value>,
    pub observed: Observed,
}

/// What is made of an answer that could be read.
struct Grade {
    verdict: Verdict,
    /// The answer as a report is to show it.
    actual: Value,
    message: Option<String>,
}

impl Grade {
    fn right(actual: Value) -> Self {
        Self { verdict: Verdict::Accepted, actual, message: None }
    }

    fn wrong(actual: Value, message: Option<String>) -> Self {
        Self { verdict: Verdict::WrongAnswer, actual, message }
    }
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
        let actual = match reply.answer() {
            Ok(actual) => actual,
            Err(words) => return Ok(Observed::of_unreadable_answer(words)),
        };
        let grade = self.grade_answer(input, expected, actual)?;
        let Grade { verdict, actual, message } = self.check_original(grade, input, reply);
        let aside = if verdict == Verdict::Accepted { None } else { reply.aside() };
        Ok(Observed { verdict, actual: Some(actual), aside, message, failure: None })
    }

    fn grade_answer(
        &mut self,
        input: &Input,
        expected: Option<&Value>,
        actual: Value,
    ) -> Result<Grade> {
        let problem = &self.judge.problem;
        let unfolded = problem.unfolded(input, &actual);
        let in_full = unfolded.as_ref().unwrap_or(&actual);
        let ruling = match problem.conform(input, in_full) {
            Ok(()) => self.rule_on(input, expected, in_full)?,
            Err(wrong_type) => {
                if let Some(tight) = problem.tightened(input, in_full) {
                    let grade = self.grade_tightened(input, expected, tight, wrong_type)?;
                    // A wrong null is reported as nothing returned. No other type needs a word.
                    if grade.verdict == Verdict::Accepted || !actual.is_null() {
                        return Ok(grade);
                    }
                }
                Ruling::Wrong(None)
            }
        };
        if ruling == Ruling::Right {
            return Ok(Grade::right(unfolded.unwrap_or(actual)));
        }
        let message = problem.flaw(input, &actual).or(ruling.into_message());
        // A wrong board is kept for the report, and is mostly like the right one.
        Ok(Grade::wrong(actual.sharing_rows(expected.unwrap_or(&Value::Null)), message))
    }

    /// Grades an answer that had the `wrong_type`, and is `tight` once it is given the right one.
    fn grade_tightened(
        &mut self,
        input: &Input,
        expected: Option<&Value>,
        tight: Value,
        wrong_type: Fault,
    ) -> Result<Grade> {
        let ruling = self.rule_on(input, expected, &tight)?;
        if ruling != Ruling::Right {
            return Ok(Grade::wrong(tight, ruling.into_message()));
        }
        self.loose_type.get_or_insert(wrong_type);
        Ok(Grade::right(tight))
    }

    /// A deep copy that is right in itself is wrong if the original has been changed.
    fn check_original(&self, grade: Grade, input: &Input, reply: &Reply) -> Grade {
        let problem = &self.judge.problem;
        let is_right_copy = problem.answer.deep_copy && grade.verdict == Verdict::Accepted;
        if !is_right_copy || reply.aside().is_none_or(|original| original == input[0]) {
            return grade;
        }
        let name = &problem.inputs[0].name;
        let message = format!("The copy is right, but `{name}` was not left as it was.");
        Grade::wrong(grade.actual, Some(message))
    }

    /// How a call on a stored case failed, if it did.
    pub fn grade_case(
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
        // The first reply is always read, so that two programs cannot agree on nonsense.
        let passes_unread = |at: usize, reply: &Reply| {
            takes_any_answer || at > 0 && !has_checker && Some(reply) == replies.get(at)
        };
        runner.run(inputs, |at, call| {
            if call.outcome.as_ref().is_ok_and(|reply| passes_unread(at, reply)) {
                return Ok(each(at, &call, None));
            }
            let mismatch = self.mismatch(&inputs[at], replies.get(at), &call)?;
            Ok(each(at, &call, mismatch))
        })
    }

    /// How `call` failed, if it did, given the reference's `reply` to the same input.
    fn mismatch(
        &mut self,
        input: &Input,
        reply: Option<&Reply>,
        call: &Call,
    ) -> Result<Option<Mismatch>> {
        let expected = reply.map(|reply| self.read(input, reply)).transpose()?;
        let observed = self.grade(input, expected.as_ref(), call)?;
        Ok((observed.verdict != Verdict::Accepted).then_some(Mismatch { expected, observed }))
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
