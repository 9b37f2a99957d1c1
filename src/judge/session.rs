//! One thread's workers for a problem's own programs: its reference and its rules.

use std::time::Duration;

use super::call::Reply;
use super::sieve::Sieve;
use super::{Flow, Judge, Limits, Runner};
use crate::diagnostic::text::head;
use crate::diagnostic::{Diagnostic, Result};
use crate::language::Program;
use crate::problem::{ClassSpec, Problem, Rules, calls, paste};
use crate::value::{AsInput, Fault, Input, Named, Packed, Value};

/// The least that the problem's own programs get for one call. They are not on trial here, so their
/// limits only stop a runaway.
const MIN_OWN_TIME: Duration = Duration::from_secs(5);
const MIN_OWN_MEMORY_MB: u64 = 1024;

/// The functions that a rules file may define, in the order of `ProblemKind::rules`.
#[derive(Debug, Clone, Copy)]
pub enum Rule {
    Valid,
    Generate,
    Check,
}

pub struct Session<'j> {
    pub judge: &'j Judge,
    reference: Option<Runner<'j>>,
    /// The reference will be asked about the inputs that are made up, so it must manage them.
    needs_answers: bool,
    sieve: Option<Sieve<'j>>,
    rules: [Option<Runner<'j>>; 3],
    /// What was wrong with the type of the first answer that was accepted all the same.
    pub(super) loose_type: Option<Fault>,
}

impl<'j> Session<'j> {
    pub fn new(judge: &'j Judge) -> Self {
        Self {
            judge,
            reference: None,
            needs_answers: true,
            sieve: None,
            rules: Default::default(),
            loose_type: None,
        }
    }

    /// A session whose inputs are only timed.
    pub fn for_timing(judge: &'j Judge) -> Self {
        Self { needs_answers: false, ..Self::new(judge) }
    }

    /// The size of an input that was passed over because the reference is too slow for it.
    pub fn too_slow_at(&self) -> Option<String> {
        self.sieve.as_ref()?.too_slow_at.clone()
    }

    fn own_limits(judge: &Judge, program: &Program) -> Limits {
        let limits = judge.problem_limits(program);
        Limits {
            time: (limits.time * 2).max(MIN_OWN_TIME),
            memory_mb: limits.memory_mb.max(MIN_OWN_MEMORY_MB),
            ..limits
        }
    }

    fn reference_runner(judge: &'j Judge, program: &'j Program) -> Runner<'j> {
        let limits = Self::own_limits(judge, program);
        let mut runner = Runner::of(program, &judge.problem, limits, judge.settings.jobs);
        // A page is slow to ask, so the reference need not answer the same input twice.
        runner.probing = program.is_page();
        runner
    }

    pub(super) fn rule(&mut self, rule: Rule) -> Result<Option<&mut Runner<'j>>> {
        let judge = self.judge;
        let Some(built) = judge.rule(rule)? else { return Ok(None) };
        let program = &built.program;
        let start =
            || Runner::new(program, &judge.problem.inputs, Self::own_limits(judge, program));
        Ok(Some(self.rules[rule as usize].get_or_insert_with(start)))
    }

    /// The reference's replies. They are not read yet, since most will equal a solution's byte for
    /// byte.
    pub fn replies(&mut self, inputs: &[impl AsInput]) -> Result<Vec<Reply>> {
        let judge = self.judge;
        let program = judge.needed_reference()?;
        let runner = self.reference.get_or_insert_with(|| Self::reference_runner(judge, program));
        replies(runner, "the reference", inputs)
    }

    /// The value in one of the reference's replies.
    pub fn read(&self, input: &Input, reply: &Reply) -> Result<Value> {
        let problem = &self.judge.problem;
        let unusable = |words: String| {
            let shown = serde_json::to_string(&Named(&problem.inputs, input)).unwrap_or_default();
            let shown = head(&shown, 200);
            Diagnostic::new(format!("the reference gives no usable answer for {shown}: {words}"))
        };
        let answer = reply.answer().map_err(unusable)?;
        let answer = problem.unfolded(input, &answer).unwrap_or(answer);
        problem.conform(input, &answer).map_err(|fault| unusable(fault.about("answer").message))?;
        Ok(answer)
    }

    /// The reference's answer to `input`.
    pub fn answer(&mut self, input: &Input) -> Result<Value> {
        let reply = self.replies(&[input])?.remove(0);
        self.read(input, &reply)
    }

    /// The same, if there is a reference.
    pub fn known_answer(&mut self, input: &Input) -> Result<Option<Value>> {
        self.judge.reference()?.map(|_| self.answer(input)).transpose()
    }

    /// Whether the problem's rules take each input for valid. With no `valid`, all are.
    pub fn valid_each(&mut self, inputs: &[impl AsInput]) -> Result<Vec<bool>> {
        let problem = &self.judge.problem;
        let Some(runner) = self.rule(Rule::Valid)? else { return Ok(vec![true; inputs.len()]) };
        if problem.kind.class().is_some_and(ClassSpec::has_mixed_arguments) {
            let unpacked = inputs.iter().map(|input| input.as_input().unpacked());
            let converted: Vec<Packed> =
                unpacked.map(|input| Packed::of_list(for_rules(problem, &input))).collect();
            return decide(runner, "`valid`", &converted);
        }
        decide(runner, "`valid`", inputs)
    }
}

impl Rules for Session<'_> {
    fn valid(&mut self, inputs: &[Input]) -> Result<Vec<bool>> {
        let judge = self.judge;
        let mut valid = self.valid_each(inputs)?;
        let may_be_invalid = judge.may_make_invalid_inputs()?;
        let has_brute_force = judge.oracle.is_some() && !judge.problem.kind.is_page();
        if !self.needs_answers || !may_be_invalid && !has_brute_force {
            return Ok(valid);
        }
        let Some(reference) = judge.reference()? else { return Ok(valid) };
        let allowed = inputs.iter().zip(&valid).filter(|(_, valid)| **valid);
        let allowed: Vec<Input> = allowed.map(|(input, _)| input.clone()).collect();
        // On an input that is surely valid, a reference's crash is an error, and is reported later.
        let is_usable = |input: &Input, answer: Option<Value>| {
            !may_be_invalid || answer.is_some_and(|it| judge.problem.conform(input, &it).is_ok())
        };
        let sieve = self.sieve.get_or_insert_with(|| Sieve::new(judge, reference));
        let passes = sieve.passes(&allowed, is_usable)?;
        for (valid, passes) in valid.iter_mut().filter(|valid| **valid).zip(passes) {
            *valid = passes;
        }
        Ok(valid)
    }

    fn generate(&mut self, seeds_and_sizes: &[(i32, usize)]) -> Result<Option<Vec<Input>>> {
        let problem = &self.judge.problem;
        let Some(runner) = self.rule(Rule::Generate)? else { return Ok(None) };
        let requests: Vec<Input> = seeds_and_sizes
            .iter()
            .map(|&(seed, size)| vec![Value::Int(seed.into()), Value::Int(size as i64)])
            .collect();
        let replies = replies(runner, "`generate`", &requests)?;
        let mut inputs = Vec::new();
        for (reply, (seed, size)) in replies.iter().zip(seeds_and_sizes) {
            let context = format!("{}: generate({seed}, {size})", runner.name);
            inputs.push(read_generated(problem, reply, &context)?);
        }
        Ok(Some(inputs))
    }
}

/// The input that `generate` returned as text. `context` names the call in an error.
fn read_generated(problem: &Problem, reply: &Reply, context: &str) -> Result<Input> {
    let answer = reply.answer().unwrap_or(Value::Null);
    let Some(text) = answer.as_text() else {
        let help = "return the inputs as the text of a JSON object";
        return Err(Fault::new("it did not return a string", help).about(context));
    };
    let pasted = paste::parse(problem, &text).map_err(|fault| fault.about(context))?;
    problem.read_input(pasted.input).map_err(|fault| fault.about(&problem.inputs).context(context))
}

/// The replies of one of the problem's own programs, whose failure is an error.
pub(super) fn replies(
    runner: &mut Runner<'_>,
    role: &str,
    inputs: &[impl AsInput],
) -> Result<Vec<Reply>> {
    let name = runner.name;
    let mut replies = Vec::with_capacity(inputs.len());
    runner.run(inputs, |at, call| {
        let reply = call.outcome.map_err(|failure| {
            let arguments = Value::list(inputs[at].as_input().unpacked().into_owned()).excerpt(200);
            Diagnostic::new(format!(
                "{role} in {name} fails ({}) on the arguments {arguments}\n{}",
                failure.verdict.words(),
                failure.message
            ))
        })?;
        replies.push(reply);
        Ok(Flow::Go)
    })?;
    Ok(replies)
}

/// The answers of a rule that must return true or false.
fn decide(runner: &mut Runner<'_>, role: &str, inputs: &[impl AsInput]) -> Result<Vec<bool>> {
    let name = runner.name;
    let read = |reply: Reply| match reply.answer() {
        Ok(Value::Bool(decision)) => Ok(decision),
        other => {
            let found = other.map_or_else(|words| words, |value| value.describe());
            Err(Diagnostic::new(format!("{role} in {name} returns {found}"))
                .help("it must return true or false"))
        }
    };
    replies(runner, role, inputs)?.into_iter().map(read).collect()
}

/// The parts of an input as the rules take them. Where a class's arguments differ in type, each is
/// passed as text.
pub(super) fn for_rules(problem: &Problem, input: &[Value]) -> Vec<Packed> {
    if !problem.kind.class().is_some_and(ClassSpec::has_mixed_arguments) {
        return input.iter().map(Packed::of).collect();
    }
    let arguments = input[calls::ARGUMENTS].items().iter().map(as_texts);
    vec![Packed::of(&input[calls::NAMES]), Packed::of_list(arguments)]
}

pub(super) fn as_texts(list: &Value) -> Packed {
    Packed::of(&Value::list(list.items().iter().map(|item| Value::text(&item.to_string()))))
}
