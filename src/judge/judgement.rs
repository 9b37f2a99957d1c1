//! What the judge found out about one solution, as plain data for the reports.

use std::sync::Arc;
use std::time::Duration;

use super::Failure;
use crate::diagnostic::Diagnostic;
use crate::problem::{Problem, Verdict};
use crate::value::{Input, Value};

#[derive(Debug)]
pub struct Judgement {
    /// The problem's slug, or what was asked for; `None` if it could not be told.
    pub slug: Option<String>,
    pub problem: Option<Arc<Problem>>,
    pub solution: String,
    pub language: Option<&'static str>,
    pub verdict: Verdict,
    pub cases: Vec<CaseResult>,
    /// How many generated inputs were run, and from which seed.
    pub generated: usize,
    pub seed: Option<u64>,
    pub memory_kb: Option<u64>,
    pub counterexample: Option<Counterexample>,
    /// The id of the known mistake that it behaves like.
    pub mistake: Option<String>,
    /// A compiler's or a runtime's words.
    pub message: Option<String>,
    /// What the judge makes of a failure, beyond the counterexample.
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
    /// Why it could not be judged, or not in full.
    pub errors: Vec<Diagnostic>,
}

#[derive(Debug)]
pub struct CaseResult {
    pub name: String,
    pub verdict: Verdict,
    pub time: Duration,
    /// False where the reference's answer had nothing to be compared with.
    pub checked: bool,
}

/// What a solution did with one input.
#[derive(Debug, Clone)]
pub struct Observed {
    pub verdict: Verdict,
    pub actual: Option<Value>,
    /// What an in-place solution returned, or what became of the board of one that returned nothing.
    pub aside: Option<Value>,
    /// Why there is no `actual`.
    pub message: Option<String>,
    pub failure: Option<Failure>,
}

impl Observed {
    pub fn on_load(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.on_load)
    }

    pub fn overflowed(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.stack_overflow)
    }
}

#[derive(Debug, Clone)]
pub struct Counterexample {
    pub input: Input,
    pub expected: Option<Value>,
    pub observed: Observed,
    pub prints: String,
    /// Where the failure was first seen.
    pub origin: Origin,
    /// The size of the input there, if this one is another.
    pub shrunk_from: Option<String>,
    pub proven_smallest: bool,
    pub repeat: Repeat,
}

impl Counterexample {
    pub fn new(input: Input, expected: Option<Value>, observed: Observed, origin: Origin) -> Self {
        let prints =
            observed.failure.as_ref().map(|failure| failure.prints.clone()).unwrap_or_default();
        Self {
            input,
            expected,
            observed,
            prints,
            origin,
            shrunk_from: None,
            proven_smallest: false,
            repeat: Repeat::Alone,
        }
    }
}

#[derive(Debug, Clone)]
pub enum Origin {
    Case(String),
    Generated,
}

/// When a failure shows again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Alone,
    /// State leaks from call to call.
    OnlyAfterOthers,
    Never,
}

impl Judgement {
    pub fn new(solution: &str, problem: Option<&Arc<Problem>>) -> Self {
        Self {
            slug: problem.map(|problem| problem.slug().to_owned()),
            problem: problem.cloned(),
            solution: solution.to_owned(),
            language: None,
            verdict: Verdict::Accepted,
            cases: Vec::new(),
            generated: 0,
            seed: None,
            memory_kb: None,
            counterexample: None,
            mistake: None,
            message: None,
            notes: Vec::new(),
            warnings: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// Records that judging could not be finished. A failure that was already certain stands.
    pub fn broken(&mut self, error: Diagnostic) {
        if !self.verdict.is_failure() {
            self.verdict = Verdict::JudgeError;
            self.message.get_or_insert_with(|| error.to_string());
        }
        self.errors.push(error);
    }

    pub fn unjudged(solution: &str, problem: Option<&Arc<Problem>>, error: Diagnostic) -> Self {
        let mut judgement = Self::new(solution, problem);
        judgement.broken(error);
        judgement
    }

    /// Makes `counterexample` the failure that the report leads with.
    pub fn fail(&mut self, counterexample: Counterexample) {
        self.verdict = counterexample.observed.verdict;
        self.message.clone_from(&counterexample.observed.message);
        self.counterexample = (self.verdict != Verdict::CompileError).then_some(counterexample);
    }

    pub fn count(&self, wanted: impl Fn(Verdict) -> bool) -> usize {
        self.cases.iter().filter(|case| wanted(case.verdict)).count()
    }

    pub fn passed(&self) -> usize {
        self.count(|verdict| verdict == Verdict::Accepted)
    }

    pub fn skipped(&self) -> usize {
        self.count(|verdict| verdict == Verdict::Skipped)
    }

    /// The time of the slowest case, which is the one that the limit is about.
    pub fn slowest(&self) -> Duration {
        self.cases.iter().map(|case| case.time).max().unwrap_or_default()
    }

    pub fn hint(&self) -> Option<&str> {
        Some(&self.problem.as_ref()?.mistakes.get(self.mistake.as_ref()?)?.hint)
    }
}
