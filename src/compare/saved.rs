//! Whether a counterexample is worth keeping as a case: it must catch something new.

use crate::diagnostic::Result;
use crate::judge::{Counterexample, Judge, Judgement, Note, Origin, Repeat, Session};
use crate::language::Program;
use crate::problem::Verdict;
use crate::value::{Input, Value};

/// The cases that this run has saved. The judges read their cases before, and know none of them.
#[derive(Default)]
pub struct SavedCases {
    cases: Vec<SavedCase>,
}

pub struct SavedCase {
    pub slug: String,
    pub name: String,
    pub input: Input,
    pub expected: Value,
}

impl SavedCases {
    pub fn add(&mut self, case: SavedCase) {
        self.cases.push(case);
    }

    /// Why the counterexample that was `found` in `judgement` is not to be saved, if it is not.
    /// `build` gives the solution's program, and is called only if that must be run again.
    pub fn reason_not_to_save(
        &self,
        judge: &Judge,
        judgement: &Judgement,
        found: &Counterexample,
        build: &dyn Fn() -> Result<Program>,
    ) -> Result<Option<Note>> {
        if let Some(at) = judge.case_with(&found.input) {
            return Ok(Some(Note::AlreadyStored { case: judge.cases[at].name.clone() }));
        }
        if found.repeat != Repeat::Alone {
            return Ok(Some(Note::NotSaved));
        }
        let catching = match first_failed_case(judgement) {
            Some(name) => Some(name),
            None => self.failed_case_not_yet_run(judge, build)?,
        };
        Ok(catching.map(|case| Note::AlreadyCaught { case }))
    }

    /// The name of a case that the solution fails, among those that this run saved or that
    /// `--case` left out.
    fn failed_case_not_yet_run(
        &self,
        judge: &Judge,
        build: &dyn Fn() -> Result<Program>,
    ) -> Result<Option<String>> {
        let saved: Vec<&SavedCase> =
            self.cases.iter().filter(|case| case.slug == judge.problem.slug()).collect();
        if saved.is_empty() && judge.settings.case_filter.is_none() {
            return Ok(None);
        }
        let program = &build()?;
        let mut session = Session::new(judge);
        for case in saved {
            let origin = Origin::Case(case.name.clone());
            let tried = session.alone(program, &case.input, Some(case.expected.clone()), origin)?;
            if tried.observed.verdict != Verdict::Accepted {
                return Ok(Some(case.name.clone()));
            }
        }
        if judge.settings.case_filter.is_none() {
            return Ok(None);
        }
        let unfiltered = judge.with_all_cases()?;
        Ok(first_failed_case(&unfiltered.judge_program(program)))
    }
}

fn first_failed_case(judgement: &Judgement) -> Option<String> {
    let failed = judgement.cases.iter().find(|case| case.verdict.is_failure())?;
    Some(failed.name.clone())
}
