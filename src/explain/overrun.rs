//! Explaining a solution that went over a limit: it never ends, or it needs too much.

use super::endless::{self, Endless};
use super::recursion;
use super::smallest::TINY_CELLS;
use super::uninitialised::note_unset_memory;
use crate::compare;
use crate::diagnostic::Result;
use crate::generate::Generator;
use crate::judge::{Counterexample, Judge, Judgement, Note, OverrunCause};
use crate::language::Program;
use crate::problem::Verdict;
use crate::value::cells;

/// Explains a solution that went over a limit. Its input is shrunk only if it never ends there.
pub fn explain_overrun(
    judge: &Judge,
    program: &Program,
    judgement: &mut Judgement,
    found: &Counterexample,
) -> Result<()> {
    // What follows is about the sizes of inputs, which tell nothing of a page.
    if program.is_page() || note_unset_memory(judge, program, judgement)? {
        return Ok(());
    }
    let naming = compare::name(judge, program, judgement).map(|id| judgement.mistake = id);
    let examined = never_ends(judge, program, found);
    // A note is worth giving even if one of those went wrong.
    if let Ok(Some(endless)) = &examined {
        judgement.notes.extend(endless.location.is_some().then_some(Note::Endless));
        if !judge.must_keep_input(found)? {
            judgement.record_failure(endless.counterexample.clone());
        }
        judgement.location.clone_from(&endless.location);
    } else {
        judgement.notes.extend(about_overrun(judge, judgement, found));
    }
    naming.and(examined.map(drop))
}

fn never_ends(judge: &Judge, program: &Program, found: &Counterexample) -> Result<Option<Endless>> {
    let Some(source) = &program.source else { return Ok(None) };
    if !judge.may_make_inputs()? {
        return Ok(None);
    }
    match endless::examine(judge, source, found)? {
        Some(endless) => Ok(Some(endless)),
        None => recursion::examine(judge, program, found),
    }
}

/// What an overrun most likely means, going by the inputs that went well before it.
fn about_overrun(judge: &Judge, judgement: &Judgement, found: &Counterexample) -> Option<Note> {
    let problem = &judge.problem;
    let verdict = found.observed.verdict;
    if verdict == Verdict::OutputLimit {
        return None;
    }
    let passed_cases = judgement.cases.iter().take_while(|case| case.verdict == Verdict::Accepted);
    // The last generated input is the one that failed.
    let passed = passed_cases.count() + judgement.generated.saturating_sub(1);
    let inputs_grow = !Generator::new(problem, 0).fixed_shape && !problem.takes_only_scalars();
    let is_small = cells(&found.input) <= TINY_CELLS;
    if is_small && (inputs_grow || passed == 0 && judge.settings.case_filter.is_none()) {
        return Some(Note::LikelyEndlessLoop);
    }
    let usual = problem.mistakes.values().find(|mistake| mistake.verdicts.contains(&verdict));
    let cause = if judgement.mistake.is_some() {
        OverrunCause::Named
    } else if let Some(mistake) = usual {
        OverrunCause::UsualInProblem(mistake.hint.trim().to_owned())
    } else {
        OverrunCause::Unknown
    };
    Some(Note::Overrun { passed, inputs_grow, cause })
}
