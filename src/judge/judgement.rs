//! What the judge found out about one solution, and the verdict that follows from it.

use std::sync::Arc;
use std::time::Duration;

use super::{
    Condition, Counterexample, Evidence, Location, Note, Repair, Timed, Warning, WhyNoRepair,
};
use crate::diagnostic::Diagnostic;
use crate::problem::{Problem, Verdict};

/// The results of one solution. It holds no verdict: [`Judgement::verdict`] derives that.
#[derive(Debug, Default)]
pub struct Judgement {
    /// The problem's slug, or the name that was asked for. It is `None` if neither is known.
    pub slug: Option<String>,
    pub problem: Option<Arc<Problem>>,
    pub solution: String,
    /// It is `None` if the solution never reached a judge.
    pub language: Option<&'static str>,
    pub cases: Vec<CaseResult>,
    /// It hit a limit, and the later cases were skipped for that.
    pub cut_short: bool,
    /// Less was asked of it than the problem asks: fewer cases, wider limits or another oracle.
    pub relaxed: bool,
    /// How many generated inputs were run.
    pub generated: usize,
    pub seed: Option<u64>,
    pub memory_kb: Option<u64>,
    /// What the compiler or the runtime said, if it rejected the file.
    pub compile_error: Option<String>,
    /// The file was rejected for lack of a function or a class that the problem asks for.
    pub lacks_entry: bool,
    /// The failure that the report leads with.
    pub counterexample: Option<Counterexample>,
    /// Why nothing was run, where that is no error.
    pub skip_reason: Option<String>,
    /// Why it could not be judged, or not in full.
    pub errors: Vec<Diagnostic>,
    /// The id of the known mistake that it behaves like.
    pub mistake: Option<String>,
    pub conditions: Vec<Condition>,
    /// The line that a search has found. See [`Judgement::location`] for the others.
    pub location: Option<Location>,
    pub repair: Option<Repair>,
    pub why_no_repair: Option<WhyNoRepair>,
    /// The times of a slow solution at a smaller size and at a larger one.
    pub growth: Option<[Timed; 2]>,
    /// The line on which a failed solution's entry point stands.
    pub entry_line: Option<usize>,
    pub notes: Vec<Note>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug)]
pub struct CaseResult {
    pub name: String,
    pub verdict: Verdict,
    pub time: Duration,
    /// It is false where the reference's answer had nothing to be compared with.
    pub checked: bool,
}

impl CaseResult {
    /// The result of a case that has not been run.
    pub fn skipped(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            verdict: Verdict::Skipped,
            time: Duration::ZERO,
            checked: false,
        }
    }
}

impl Judgement {
    pub fn new(solution: &str, problem: Option<&Arc<Problem>>) -> Self {
        Self {
            slug: problem.map(|problem| problem.slug().to_owned()),
            problem: problem.cloned(),
            solution: solution.to_owned(),
            ..Self::default()
        }
    }

    /// The judgement of a solution that `error` kept from being judged.
    pub fn unjudged(solution: &str, problem: Option<&Arc<Problem>>, error: Diagnostic) -> Self {
        Self { errors: vec![error], ..Self::new(solution, problem) }
    }

    /// The verdict that the results lead to.
    ///
    /// A confirmed failure stands even if judging went wrong afterwards. A solution is accepted
    /// only if something was run, and nothing failed or went wrong.
    pub fn verdict(&self) -> Verdict {
        if self.compile_error.is_some() {
            return Verdict::CompileError;
        }
        if let Some(found) = &self.counterexample {
            return found.observed.verdict;
        }
        if !self.errors.is_empty() {
            return Verdict::JudgeError;
        }
        if let Some(failed) = self.cases.iter().find(|case| case.verdict.is_failure()) {
            return failed.verdict;
        }
        if self.passed() + self.generated > 0 { Verdict::Accepted } else { Verdict::Skipped }
    }

    /// Whether nothing has failed or gone wrong so far, so that more inputs are worth running.
    pub fn is_faultless(&self) -> bool {
        self.errors.is_empty() && !self.verdict().is_failure()
    }

    /// The words of the compiler, the runtime or the judge that go with the verdict.
    pub fn message(&self) -> Option<String> {
        if let Some(words) = &self.compile_error {
            return Some(words.clone());
        }
        if let Some(found) = &self.counterexample {
            return found.observed.message.clone();
        }
        match self.errors.first() {
            Some(error) => Some(error.to_string()),
            None => self.skip_reason.clone(),
        }
    }

    /// The line that a search has found, or else the one that the compiler or the runtime names.
    pub fn location(&self) -> Option<Location> {
        if self.location.is_some() {
            return self.location.clone();
        }
        let evidence = match self.verdict() {
            Verdict::CompileError => Evidence::CompileError,
            Verdict::RuntimeError | Verdict::MemoryLimit => Evidence::Crash,
            _ => return None,
        };
        Location::in_message(&self.message()?, &self.solution, evidence)
    }

    /// Makes `found` the failure that the report leads with. A file that its runtime rejects is
    /// wrong whatever the input is, so it gets no counterexample.
    pub fn record_failure(&mut self, found: Counterexample) {
        if found.observed.verdict == Verdict::CompileError {
            self.lacks_entry = found.observed.failure.is_some_and(|failure| failure.lacks_entry);
            self.compile_error = Some(found.observed.message.unwrap_or_default());
        } else {
            self.counterexample = Some(found);
        }
    }

    /// Adds each of `warnings` that does not repeat an earlier one.
    pub fn warn(&mut self, warnings: impl IntoIterator<Item = Warning>) {
        for warning in warnings {
            if !self.warnings.iter().any(|earlier| warning.repeats(earlier)) {
                self.warnings.push(warning);
            }
        }
    }

    /// Counts a case as skipped, and not as passed, if its answer had nothing to be compared with.
    pub(super) fn skip_unchecked(&mut self) {
        let mut count = 0;
        for case in &mut self.cases {
            if case.verdict == Verdict::Accepted && !case.checked {
                case.verdict = Verdict::Skipped;
                count += 1;
            }
        }
        if count > 0 {
            self.warn([Warning::OnlyRun { count }]);
        }
    }

    pub fn passed(&self) -> usize {
        self.count(Verdict::Accepted)
    }

    pub fn skipped(&self) -> usize {
        self.count(Verdict::Skipped)
    }

    fn count(&self, verdict: Verdict) -> usize {
        self.cases.iter().filter(|case| case.verdict == verdict).count()
    }

    /// The time of the slowest case, which is the one that the limit is about, if any case ran.
    pub fn slowest(&self) -> Option<Duration> {
        let run = self.cases.iter().filter(|case| case.verdict != Verdict::Skipped);
        run.map(|case| case.time).max()
    }

    /// The hint of the known mistake that the solution behaves like.
    pub fn hint(&self) -> Option<&str> {
        let problem = self.problem.as_ref()?;
        let mistake = problem.mistakes.get(self.mistake.as_ref()?)?;
        Some(&mistake.hint)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::{InputName, Observed, Origin};

    fn with_cases(verdicts: &[Verdict]) -> Judgement {
        let result = |&verdict| CaseResult { verdict, ..CaseResult::skipped("a case") };
        Judgement { cases: verdicts.iter().map(result).collect(), ..Judgement::default() }
    }

    fn failure(verdict: Verdict) -> Counterexample {
        let message = Some("its words".to_owned());
        let observed = Observed { verdict, actual: None, aside: None, message, failure: None };
        Counterexample::new(Vec::new(), None, observed, Origin::Generated)
    }

    #[test]
    fn only_a_solution_that_was_run_is_accepted() {
        assert_eq!(with_cases(&[]).verdict(), Verdict::Skipped);
        assert_eq!(with_cases(&[Verdict::Skipped]).verdict(), Verdict::Skipped);
        assert_eq!(with_cases(&[Verdict::Accepted, Verdict::Skipped]).verdict(), Verdict::Accepted);
        assert_eq!(Judgement { generated: 1, ..with_cases(&[]) }.verdict(), Verdict::Accepted);
    }

    #[test]
    fn the_first_failed_case_decides_even_with_no_counterexample() {
        let judgement = with_cases(&[Verdict::Accepted, Verdict::WrongAnswer, Verdict::TimeLimit]);
        assert_eq!(judgement.verdict(), Verdict::WrongAnswer);
        assert!(!judgement.is_faultless());
    }

    #[test]
    fn an_error_keeps_a_solution_from_being_accepted_but_not_from_failing() {
        let mut judgement = with_cases(&[Verdict::Accepted]);
        judgement.errors.push(Diagnostic::new("a case file is broken"));
        assert_eq!(judgement.verdict(), Verdict::JudgeError);
        assert_eq!(judgement.message().unwrap(), "a case file is broken");

        judgement.record_failure(failure(Verdict::RuntimeError));
        assert_eq!(judgement.verdict(), Verdict::RuntimeError);
        assert_eq!(judgement.message().unwrap(), "its words");
    }

    #[test]
    fn a_file_that_its_runtime_rejects_has_no_counterexample() {
        let mut judgement = with_cases(&[Verdict::Skipped]);
        judgement.record_failure(failure(Verdict::CompileError));
        assert_eq!(judgement.verdict(), Verdict::CompileError);
        assert!(judgement.counterexample.is_none());
    }

    #[test]
    fn a_warning_about_inputs_is_given_for_the_first_one_only() {
        let stopped = |name: &str| Warning::StoppedOnce { input: InputName::Case(name.to_owned()) };
        let mut judgement = Judgement::default();
        judgement.warn([stopped("first"), Warning::IncompleteListing, stopped("second")]);
        assert!(matches!(
            &judgement.warnings[..],
            [Warning::StoppedOnce { input: InputName::Case(name) }, Warning::IncompleteListing]
                if name == "first"
        ));
    }
}
