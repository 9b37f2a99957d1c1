//! Looking for a small input on which a solution fails, and which gives no hidden case away.
//!
//! What a student is shown never starts from a hidden case, since shrinking keeps some of an
//! input's values. It comes from a process that was given no hidden case, since a solution can
//! print or return what it was given before.

use std::time::{Duration, Instant};

use super::record::Mistake;
use crate::diagnostic::Result;
use crate::explain;
use crate::generate::{Generator, Size};
use crate::judge::{
    CaseResult, Counterexample, Flow, Judge, Judgement, Observed, Origin, Repeat, Runner, Session,
};
use crate::language::Program;
use crate::problem::Verdict;
use crate::value::{Input, Packed, Value};

/// How many small inputs are made up for a solution that fails only hidden cases.
const GENERATED_INPUTS: usize = 2000;
const TIME_FOR_GENERATED: Duration = Duration::from_secs(2);

/// A failing solution, and its results on the stored cases.
pub struct InputSearch<'s> {
    pub judge: &'s Judge,
    pub program: &'s Program,
    pub judgement: &'s Judgement,
}

/// Whether a student may see an input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Visibility {
    Open,
    Hidden,
}

/// What a search has found.
#[derive(Default)]
pub struct Findings {
    /// The smallest failure that the student may see.
    pub open: Option<Counterexample>,
    /// A smaller failure, or the only one, which the student must not see.
    pub hidden: Option<Counterexample>,
    pub mistake: Option<Mistake>,
}

impl Findings {
    pub fn smallest(&self) -> Option<&Counterexample> {
        self.hidden.as_ref().or(self.open.as_ref())
    }
}

/// Whether `input` is that of a hidden case.
pub fn is_hidden(judge: &Judge, input: &Packed) -> bool {
    judge.cases.iter().any(|case| case.hidden && case.packed_input == *input)
}

/// Whether a failure can be shown again without waiting for a limit.
pub fn is_quick_failure(verdict: Verdict) -> bool {
    matches!(verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
}

/// What a solution did, in a form that does not depend on its language.
pub fn outcome(observed: &Observed) -> String {
    let wrong_answer = if observed.verdict.is_failure() { observed.actual.as_ref() } else { None };
    format!("{:?} {:?}", observed.verdict, wrong_answer.map(ToString::to_string))
}

impl InputSearch<'_> {
    /// Finds a failure, shrinks it and names the mistake.
    pub fn in_depth(&self) -> Result<Findings> {
        let open = match self.stored_failure(Visibility::Open)? {
            Some(found) => Some(found),
            None => self.generated_failure()?,
        };
        let start = match &open {
            Some(found) => Some(found.clone()),
            None => self.stored_failure(Visibility::Hidden)?,
        };
        let Some(start) = start else { return Ok(Findings::default()) };
        let (smallest, mistake) = self.shrink_and_name(start)?;
        if open.is_none() || is_hidden(self.judge, &Packed::of_input(&smallest.input)) {
            return Ok(Findings { open, hidden: Some(smallest), mistake });
        }
        Ok(Findings { open: Some(smallest), hidden: None, mistake })
    }

    /// Takes the smallest stored case that fails, as it is.
    pub fn at_a_glance(&self) -> Result<Findings> {
        let open = self.stored_failure(Visibility::Open)?;
        let hidden = if open.is_none() { self.stored_failure(Visibility::Hidden)? } else { None };
        Ok(Findings { open, hidden, mistake: None })
    }

    /// This solution's own failures on inputs as small as those that were found for `another`, if
    /// it fails there in the same way. The `runner` must not have been given a hidden case.
    pub fn repeat(&self, another: &Findings, runner: &mut Runner<'_>) -> Result<Option<Findings>> {
        let mut own = Findings { mistake: another.mistake.clone(), ..Findings::default() };
        if let Some(theirs) = &another.open {
            own.open = self.failure_like(theirs, Visibility::Open, runner)?;
        }
        if let Some(theirs) = &another.hidden {
            own.hidden = self.failure_like(theirs, Visibility::Hidden, runner)?;
        }
        let is_alike = own.open.is_some() == another.open.is_some()
            && own.hidden.is_some() == another.hidden.is_some();
        Ok((is_alike && own.smallest().is_some()).then_some(own))
    }

    fn visibility(&self, input: &Packed) -> Visibility {
        if is_hidden(self.judge, input) { Visibility::Hidden } else { Visibility::Open }
    }

    fn failure_like(
        &self,
        theirs: &Counterexample,
        visibility: Visibility,
        runner: &mut Runner<'_>,
    ) -> Result<Option<Counterexample>> {
        let size = |found: &Counterexample| Size::of(&self.judge.problem, &found.input).coarse();
        // Starting a worker is most of what a solution costs, and this may save one.
        if let Some(first) = self.first_failure()
            && self.visibility(&Packed::of_input(&first.input)) == visibility
            && size(first) <= size(theirs)
        {
            return Ok(Some(first.clone()));
        }
        let Counterexample { input, expected, origin, .. } = theirs.clone();
        let call = runner.call(&input)?;
        let observed = Session::new(self.judge).grade(&input, expected.as_ref(), &call)?;
        if outcome(&observed) != outcome(&theirs.observed) {
            return Ok(None);
        }
        let prints = runner.prints();
        Ok(Some(Counterexample {
            prints,
            ..Counterexample::new(input, expected, observed, origin)
        }))
    }

    /// The failure on the first stored case, if the judge has seen it again in a fresh worker.
    fn first_failure(&self) -> Option<&Counterexample> {
        let first = self.judgement.counterexample.as_ref()?;
        (first.repeat == Repeat::Alone && is_quick_failure(first.observed.verdict)).then_some(first)
    }

    fn alone(
        &self,
        input: &Input,
        expected: Option<&Value>,
        origin: Origin,
    ) -> Result<Option<Counterexample>> {
        if let Some(first) = self.first_failure().filter(|first| first.input == *input) {
            return Ok(Some(first.clone()));
        }
        let found =
            Session::new(self.judge).alone(self.program, input, expected.cloned(), origin)?;
        Ok(found.observed.verdict.is_failure().then_some(found))
    }

    /// The failure on the smallest of the cases that have this `visibility`.
    fn stored_failure(&self, visibility: Visibility) -> Result<Option<Counterexample>> {
        let mut results = self.judge.cases.iter().zip(&self.judgement.cases);
        let place = results.position(|(case, result)| {
            is_quick_failure(result.verdict) && self.visibility(&case.packed_input) == visibility
        });
        let Some(at) = place else { return Ok(None) };
        let case = &self.judge.cases[at];
        let expected = self.judge.expected(at)?;
        self.alone(&case.input(), expected.as_ref(), Origin::Case(case.name.clone()))
    }

    /// The failure on the smallest of some inputs that are made up without a look at any case.
    fn generated_failure(&self) -> Result<Option<Counterexample>> {
        let judge = self.judge;
        if judge.problem.kind.is_page() || judge.reference()?.is_none() {
            return Ok(None);
        }
        let mut session = Session::new(judge);
        let generator = Generator::new(&judge.problem, 0);
        let mut inputs = generator.small(0..GENERATED_INPUTS, &mut session)?.inputs;
        inputs.retain(|input| !is_hidden(judge, &Packed::of_input(input)));
        inputs.sort_by_cached_key(|input| Size::of(&judge.problem, input));
        inputs.dedup();

        let started = Instant::now();
        let mut runner = judge.probing_runner(self.program);
        let mut first = None;
        session.run_beside_reference(&mut runner, &inputs, |at, _, mismatch| {
            first = mismatch.map(|mismatch| (at, mismatch));
            Flow::stop_if(first.is_some() || started.elapsed() > TIME_FOR_GENERATED)
        })?;
        let first = first.filter(|(_, mismatch)| is_quick_failure(mismatch.observed.verdict));
        let Some((at, mismatch)) = first else { return Ok(None) };
        match self.alone(&inputs[at], mismatch.expected.as_ref(), Origin::Generated)? {
            Some(found) if judge.doubts_about(&found)?.is_empty() => Ok(Some(found)),
            _ => Ok(None),
        }
    }

    fn shrink_and_name(&self, start: Counterexample) -> Result<(Counterexample, Option<Mistake>)> {
        let copy = |case: &CaseResult| CaseResult { name: case.name.clone(), ..*case };
        let mut judgement = Judgement {
            cases: self.judgement.cases.iter().map(copy).collect(),
            counterexample: Some(start.clone()),
            ..Judgement::new(&self.program.name, Some(&self.judge.problem))
        };
        explain::shrink_and_name(self.judge, self.program, &mut judgement);
        let hint = judgement.hint().map(str::to_owned);
        let mistake = judgement.mistake.zip(hint).map(|(id, hint)| Mistake { id, hint });
        match judgement.counterexample {
            Some(smallest) if self.judge.doubts_about(&smallest)?.is_empty() => {
                Ok((smallest, mistake))
            }
            _ => Ok((start, mistake)),
        }
    }
}
