//! Judging one solution on a problem's stored cases.

use std::time::Duration;

use super::{
    CaseResult, Counterexample, Flow, InputName, Judge, Judgement, Observed, Session, Warning,
    echo_test,
};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, Result};
use crate::language::{Program, ProgramKind, Source};
use crate::problem::Verdict;
use crate::value::Packed;

/// Filling the generous stack is slow. Once the overflows have taken this long in all, they count as
/// an endless loop.
const TIME_FOR_OVERFLOWS: Duration = Duration::from_secs(1);

/// What a program is judged as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JudgedAs {
    Solution,
    /// Only the cases' own answers are used, since it cannot check itself.
    Reference,
    /// A file that is only tried, to tell which problem it is for. Its unset memory is not varied,
    /// since a fault there would hide the problem that it comes nearest to solving.
    Trial,
}

/// A case that is to be run.
struct Planned<'j> {
    /// Its place among the judge's cases.
    at: usize,
    expected: Option<&'j Packed>,
}

/// Whether the cases after a result are still run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum LaterCases {
    Run,
    /// The file cannot be loaded, so they would all fail in the same way.
    AreHopeless,
    /// They would probably take as long to hit the same limit.
    AreSkipped,
}

impl LaterCases {
    fn after(observed: &Observed, all_overflows: Duration, keep_going: bool) -> Self {
        if observed.on_load() || observed.verdict == Verdict::CompileError {
            return Self::AreHopeless;
        }
        let overflowed_slowly = observed.overflowed() && all_overflows >= TIME_FOR_OVERFLOWS;
        let hit_limit = observed.verdict.is_limit() || overflowed_slowly;
        if hit_limit && !keep_going { Self::AreSkipped } else { Self::Run }
    }
}

impl Judge {
    /// Runs the reference on the cases.
    pub fn judge_reference(&self) -> Judgement {
        if self.errors.is_empty()
            && let Some(words) = self.missing_browser()
        {
            return Judgement {
                skip_reason: Some(words),
                ..self.before_running("reference", ProgramKind::PAGE_NAME)
            };
        }
        self.try_reference().unwrap_or_else(|error| {
            self.conclude(Judgement::unjudged("reference", Some(&self.problem), error), None)
        })
    }

    fn try_reference(&self) -> Result<Judgement> {
        if self.problem.kind.is_page() {
            return Ok(self.judge_program_as(self.needed_reference()?, JudgedAs::Reference));
        }
        let file = self.reference_file()?.ok_or_else(|| self.no_reference())?;
        let (judgement, _) = self.judge_source_as(&Source::read(file, None)?, JudgedAs::Reference);
        Ok(judgement)
    }

    /// Runs a solution on the cases.
    pub fn judge_program(&self, program: &Program) -> Judgement {
        self.judge_program_as(program, JudgedAs::Solution)
    }

    pub fn judge_program_as(&self, program: &Program, judged_as: JudgedAs) -> Judgement {
        let mut judgement = self.before_running(&program.name, program.kind.name());
        judgement.relaxed = self.asks_less(program);
        if let Err(error) = self.run_cases(program, judged_as, &mut judgement) {
            judgement.errors.push(error);
        }
        self.conclude(judgement, Some(program))
    }

    /// A judgement in which every case is still skipped.
    pub(super) fn before_running(&self, name: &str, language_name: &'static str) -> Judgement {
        Judgement {
            language: Some(language_name),
            cases: self.cases.iter().map(|case| CaseResult::skipped(&case.name)).collect(),
            ..Judgement::new(name, Some(&self.problem))
        }
    }

    /// Adds the errors of the cases that could not be read, since the solution might fail those.
    pub(super) fn conclude(
        &self,
        mut judgement: Judgement,
        program: Option<&Program>,
    ) -> Judgement {
        self.note_refusal(&mut judgement, program);
        judgement.errors.extend(self.errors.iter().cloned());
        judgement
    }

    /// The cases on which an answer can be judged.
    fn plan_cases(&self, judged_as: JudgedAs) -> Result<Vec<Planned<'_>>> {
        let checks_alone = self.checks_alone()?;
        let is_reference = judged_as == JudgedAs::Reference;
        let mut planned = Vec::new();
        for (at, case) in self.cases.iter().enumerate() {
            let expected =
                if is_reference { case.packed_answer.as_ref() } else { self.packed_answer(at)? };
            if expected.is_some() || is_reference || checks_alone || self.problem.is_drafted() {
                planned.push(Planned { at, expected });
            }
        }
        Ok(planned)
    }

    fn run_cases(
        &self,
        program: &Program,
        judged_as: JudgedAs,
        judgement: &mut Judgement,
    ) -> Result<()> {
        let planned = self.plan_cases(judged_as)?;
        let left_out = self.cases.len() - planned.len();
        if left_out > 0 {
            judgement.warn([Warning::CasesWithoutAnswer { count: left_out }]);
        }
        let mut session = Session::new(self);
        let first_failure = self.run_planned(program, &planned, &mut session, judgement)?;
        if self.problem.is_drafted() {
            judgement.skip_unchecked();
        }
        let Some((index, failure)) = first_failure else {
            let loose = session.loose_type.map(|fault| fault.about("answer").message);
            judgement.warn(loose.map(Warning::LooseType));
            return Ok(());
        };
        // A file that cannot be loaded is at fault only if a trivial one can be.
        if failure.observed.on_load()
            && let Some(language) = program.language()
        {
            echo_test(language, self.settings.contained)?;
        }
        let earlier = self.inputs_of(&planned[..index]);
        judgement.record_failure(session.confirm(program, &earlier, failure)?);
        Ok(())
    }

    fn inputs_of(&self, planned: &[Planned<'_>]) -> Vec<&Packed> {
        planned.iter().map(|case| &self.cases[case.at].packed_input).collect()
    }

    /// Records the result of each planned case. Returns the first failure, with its index.
    fn run_planned(
        &self,
        program: &Program,
        planned: &[Planned<'_>],
        session: &mut Session<'_>,
        judgement: &mut Judgement,
    ) -> Result<Option<(usize, Counterexample)>> {
        let name = &program.name;
        let status = self.settings.status;
        let checks_alone = self.checks_alone()?;
        let inputs = self.inputs_of(planned);
        let mut runner = self.runner(program);
        runner.on_slow = Box::new(|index| {
            status(&format!("{name}: still running \"{}\"", self.cases[planned[index].at].name));
        });
        let mut first_failure = None;
        let mut overruns_in_a_row = 0;
        let mut all_overflows = Duration::ZERO;
        runner.run(&inputs, |index, call| {
            if program.is_page() {
                status(&format!("{name}: {} of {} cases played", index + 1, inputs.len()));
            }
            let Planned { at, expected } = planned[index];
            let case = &self.cases[at];
            let input_name = || InputName::Case(case.name.clone());
            judgement.warn(Warning::about_call(&call, program, input_name));

            let failure = session.grade_case(case, expected, &call)?;
            let verdict = failure.as_ref().map_or(Verdict::Accepted, |it| it.observed.verdict);
            if verdict != Verdict::CompileError {
                let result = &mut judgement.cases[at];
                result.verdict = verdict;
                result.time = call.time;
                result.checked = expected.is_some() || checks_alone;
            }
            overruns_in_a_row = if verdict.is_limit() { overruns_in_a_row + 1 } else { 0 };
            let Some(failure) = failure else { return Ok(Flow::Go) };
            let keep_going = self.settings.keep_going
                && self.settings.max_overruns_in_a_row.is_none_or(|max| overruns_in_a_row < max);
            if failure.observed.overflowed() {
                all_overflows += call.time;
            }
            let later = LaterCases::after(&failure.observed, all_overflows, keep_going);
            judgement.cut_short = later == LaterCases::AreSkipped;
            first_failure.get_or_insert((index, failure));
            Ok(Flow::stop_if(later != LaterCases::Run))
        })?;
        judgement.memory_kb = runner.measured_peak_kb();
        Ok(first_failure)
    }

    /// The error for a run that would judge nothing, if this one would.
    pub fn nothing_to_run(&self) -> Option<Diagnostic> {
        // The errors say why cases are missing.
        if !self.errors.is_empty() {
            return None;
        }
        if self.cases.is_empty() {
            return Some(self.no_cases());
        }
        let can_be_judged =
            |at| !matches!(self.packed_answer(at), Ok(None)) || self.checks_alone().unwrap_or(true);
        if self.problem.is_drafted() || (0..self.cases.len()).any(can_be_judged) {
            return None;
        }
        Some(self.no_reference().context("no case has an `expected`"))
    }

    fn no_cases(&self) -> Diagnostic {
        let slug = self.problem.slug();
        if let Some(text) = &self.settings.case_filter {
            return Diagnostic::new(format!("no case of {slug} has `{text}` in its name"))
                .help("--format json lists the names");
        }
        let mut help = Vec::new();
        if let Some(stray) = self.problem.folder.strays.first() {
            let path = short_path(&stray.path);
            help.push(format!("{path} is not read; cases go in problems/{slug}/cases/*.toml"));
        }
        help.push(format!("add one with `gridjudge add {slug}`"));
        Diagnostic::new(format!("{slug} has no cases")).help(help.join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Failure;

    fn later_cases(failure: Failure, seconds: u64, keep_going: bool) -> LaterCases {
        let time = Duration::from_secs(seconds);
        LaterCases::after(&Observed::of_failure(&failure), time, keep_going)
    }

    #[test]
    fn a_limit_skips_the_later_cases_unless_the_user_wants_them() {
        let too_slow = || Failure::new(Verdict::TimeLimit, "");
        assert_eq!(later_cases(too_slow(), 1, false), LaterCases::AreSkipped);
        assert_eq!(later_cases(too_slow(), 1, true), LaterCases::Run);
    }

    #[test]
    fn a_stack_overflow_counts_as_a_limit_only_once_the_overflows_have_taken_long() {
        let overflow =
            || Failure { stack_overflow: true, ..Failure::new(Verdict::RuntimeError, "") };
        assert_eq!(later_cases(overflow(), 0, false), LaterCases::Run);
        assert_eq!(later_cases(overflow(), 2, false), LaterCases::AreSkipped);
    }

    #[test]
    fn a_file_that_cannot_be_loaded_is_not_tried_again() {
        let on_load = Failure { on_load: true, ..Failure::new(Verdict::TimeLimit, "") };
        assert_eq!(later_cases(on_load, 0, true), LaterCases::AreHopeless);
    }
}
