//! Choosing the input to debug, and finding its right answer.

use std::sync::Arc;

use super::memory::{self, Caveat, Record};
use crate::diagnostic::text::count;
use crate::diagnostic::{Diagnostic, Result};
use crate::explain;
use crate::judge::{Judge, Judgement, Reduction, Session, Settings};
use crate::language::Source;
use crate::problem::{File, Problem};
use crate::value::{Input, Value};

/// How many of the cases that `--case` fits are named.
const MAX_NAMED: usize = 8;

/// The input that is to be debugged.
pub struct Subject {
    pub input: Input,
    /// `None` where the problem's checker alone decides, or nothing does.
    pub expected: Option<Value>,
    /// Whether a wrong answer to it would be noticed.
    pub is_checked: bool,
    pub provenance: Provenance,
    pub caveat: Option<Caveat>,
}

/// Which input is debugged.
pub enum Provenance {
    /// The stored case with this name.
    Case(String),
    Failure {
        which: WhichFailure,
        /// The name of the input on which the failure was first seen.
        origin: String,
        reduction: Option<Reduction>,
    },
}

#[derive(Clone, Copy)]
pub enum WhichFailure {
    /// The one that an earlier command has found.
    Last,
    /// The one that a new search has found.
    First,
}

pub enum Choice {
    Found(Subject),
    /// No input fails: the file passes every case, or cannot be run at all.
    Nothing(Box<Judgement>),
}

impl Choice {
    /// The case that the settings name, or else the file's last failing input, or else its first
    /// failing case. It comes with the judge for it.
    pub fn make(
        source: &Source,
        problem: &Arc<Problem>,
        settings: Settings,
    ) -> Result<(Judge, Self)> {
        let filter = settings.case_filter.clone();
        let record = match filter {
            Some(_) => None,
            None => memory::recall(&source.name, problem.slug()),
        };
        let oracle = record.as_ref().and_then(|record| record.oracle.clone());
        let oracle = oracle.filter(|path| path.is_file()).map(File::Disk);
        let judge =
            Judge::bare(Arc::clone(problem), settings).against(oracle.clone()).with_cases()?;
        let choice = if let Some(text) = filter {
            Self::Found(named_case(&judge, &text)?)
        } else if let Some(record) = record
            && let Some(subject) = recorded_input(&judge, record, WhichFailure::Last)?
        {
            Self::Found(subject)
        } else {
            first_failure(&judge, source, oracle.as_ref())?
        };
        Ok((judge, choice))
    }
}

/// The case whose name is `text`, or else the only one whose name holds it.
fn named_case(judge: &Judge, text: &str) -> Result<Subject> {
    if let Some(error) = judge.nothing_to_run() {
        return Err(error);
    }
    // A case that cannot be read may be the one that is meant.
    if judge.cases.is_empty()
        && let Some(error) = judge.errors.first()
    {
        return Err(error.clone());
    }
    let exact = judge.cases.iter().position(|case| case.is_called(text));
    let at = match exact {
        Some(at) => at,
        None if judge.cases.len() == 1 => 0,
        None => return Err(several_cases_fit(judge, text)),
    };
    let case = &judge.cases[at];
    let expected = judge.expected(at)?;
    if expected.is_none() && !judge.checks_alone()? {
        return Err(judge.no_reference().context(format!("\"{}\" has no `expected`", case.name)));
    }
    let provenance = Provenance::Case(case.name.clone());
    Ok(Subject { input: case.input(), expected, is_checked: true, provenance, caveat: None })
}

fn several_cases_fit(judge: &Judge, text: &str) -> Diagnostic {
    let mut message = format!("{} have `{text}` in their names:", count(judge.cases.len(), "case"));
    for case in judge.cases.iter().take(MAX_NAMED) {
        message += &format!("\n{}", case.name);
    }
    if judge.cases.len() > MAX_NAMED {
        message += "\n…";
    }
    Diagnostic::new(message).help("debug runs one case, so give more of its name")
}

/// Judges the file as `test` does, to find an input that it fails on. `oracle` is the judge's.
fn first_failure(judge: &Judge, source: &Source, oracle: Option<&File>) -> Result<Choice> {
    if let Some(error) = judge.nothing_to_run() {
        return Err(error);
    }
    let (mut judgement, program) = judge.judge_source(&source.without_breakpoints());
    if let Some(program) = &program {
        explain::shrink_and_name(judge, program, &mut judgement);
    }
    memory::remember(&judgement, oracle);
    if let Some(record) = Record::of(&judgement, oracle)
        && let Some(subject) = recorded_input(judge, record, WhichFailure::First)?
    {
        return Ok(Choice::Found(subject));
    }
    Ok(Choice::Nothing(Box::new(judgement)))
}

/// The input in `record`. It is `None` if the problem has changed, so that the input does not fit it.
fn recorded_input(judge: &Judge, record: Record, which: WhichFailure) -> Result<Option<Subject>> {
    let Record { input, origin, reduction, caveat, .. } = record;
    let expected = match judge.case_with(&input) {
        Some(at) => judge.expected(at)?,
        None if is_allowed(judge, &input)? => Session::new(judge).known_answer(&input)?,
        None => return Ok(None),
    };
    let is_checked = expected.is_some() || judge.checks_alone()?;
    let provenance = Provenance::Failure { which, origin, reduction };
    Ok(Some(Subject { input, expected, is_checked, provenance, caveat }))
}

fn is_allowed(judge: &Judge, input: &Input) -> Result<bool> {
    let problem = &judge.problem;
    Ok(input.len() == problem.inputs.len()
        && problem.read_input(input.clone()).is_ok_and(|typed| typed == *input)
        && problem.check(input).is_ok()
        && Session::new(judge).valid_each(&[input])? == [true])
}
