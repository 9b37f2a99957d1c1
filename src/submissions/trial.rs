//! Telling which of several problems with one function a file solves, by trying it on each.

use std::sync::Arc;

use super::{Code, Submission, namesakes};
use crate::judge::{Choice, Judge, JudgedAs, Settings, Warning};
use crate::language::Source;
use crate::language::recognise::{Basis, Recognised};
use crate::problem::{Case, Index, Problem, Verdict};

/// A case of more cells is there to test speed, which tells no problem from another.
const MAX_CELLS: usize = 200;

/// How a file did on the small cases of one problem.
struct Trial {
    judge: Judge,
    passes_examples: bool,
    percent_passed: usize,
}

/// What speaks for a problem. An earlier field outweighs a later one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    passes_examples: bool,
    /// It allows most inputs of each other problem. A solution to the wider problem also solves the
    /// narrower one, as a search in a rotated list does one in a sorted list.
    is_widest: bool,
    percent_passed: usize,
}

/// Chooses the problem of a submission that may be for several, and has the report say why.
pub fn settle(submission: &mut Submission, index: &Index<'_>, settings: &Settings) {
    let (Ok(Code::Source(source)), Ok(recognised)) = (&submission.code, &mut submission.recognised)
    else {
        return;
    };
    if recognised.namesakes.is_empty() {
        return;
    }
    let gives_way = |problem: &Problem| {
        index.named(problem.slug()).is_some_and(|known| known.gives_way || known.is_imported)
    };
    let problems = possible_problems(source, recognised, settings);
    let trials: Vec<Trial> =
        problems.iter().filter_map(|it| try_on(it, source, settings)).collect();
    // Of equals, `max_by_key` takes the last.
    let Some(best) = trials.iter().rev().max_by_key(|trial| trial.merit(&trials)) else { return };
    let chosen = &best.judge.problem;

    let first = &recognised.problem;
    if !gives_way(first) && problems.iter().any(|problem| problem.slug() == first.slug()) {
        let own = trials.iter().find(|trial| trial.judge.problem.slug() == first.slug());
        if own.is_some_and(|own| own.percent_passed < best.percent_passed) {
            let others = vec![chosen.slug().to_owned()];
            let slug = first.slug().to_owned();
            submission.warning = Some(Warning::Chosen { slug, others, choice: Choice::Usual });
        }
        return;
    }
    let choice = match trials.iter().filter(|trial| trial.passes_examples).count() {
        _ if problems.len() == 1 => Choice::FitsOwnExamples,
        0 => Choice::PassesNone,
        1 => Choice::PassesOne,
        _ => Choice::PassesSeveral,
    };
    let slugs = recognised.all().map(|problem| problem.slug().to_owned());
    let others = slugs.filter(|slug| slug != chosen.slug()).collect();
    submission.warning = Some(Warning::Chosen { slug: chosen.slug().to_owned(), others, choice });
    recognised.problem = Arc::clone(chosen);
}

/// The problems that the file's own examples and signature do not rule out. If there are none, the
/// file's problem is drafted from it later.
fn possible_problems(
    source: &Source,
    recognised: &Recognised,
    settings: &Settings,
) -> Vec<Arc<Problem>> {
    let fits = |problem: &&Arc<Problem>| {
        namesakes::misfit(source, problem, Basis::Guess, settings).is_none()
    };
    recognised.all().filter(fits).cloned().collect()
}

/// It is `None` if the problem is broken, which judging the file as that problem would report.
fn try_on(problem: &Arc<Problem>, source: &Source, settings: &Settings) -> Option<Trial> {
    let settings = Settings { case_filter: None, keep_going: false, ..settings.clone() };
    let mut judge = Judge::bare(Arc::clone(problem), settings).with_cases().ok()?;
    judge.cases.retain(|case| case.cells() <= MAX_CELLS && !case.outside_constraints);
    let (judgement, _) = judge.judge_source_as(source, JudgedAs::Trial);

    let has_examples = judge.cases.iter().any(Case::is_example);
    let mut results = judge.cases.iter().zip(&judgement.cases);
    let passes_examples = judgement.passed() > 0
        && results.all(|(case, result)| {
            result.verdict == Verdict::Accepted || has_examples && !case.is_example()
        });
    let percent_passed = (100 * judgement.passed()).checked_div(judge.cases.len())?;
    Some(Trial { judge, passes_examples, percent_passed })
}

impl Trial {
    fn merit(&self, all: &[Self]) -> Merit {
        let problem = &self.judge.problem;
        let takes_inputs_of = |other: &Self| {
            let allows = |case: &Case| {
                problem.read_input(case.input()).is_ok_and(|it| problem.check(&it).is_ok())
            };
            2 * other.judge.cases.iter().filter(|case| !allows(case)).count()
                < other.judge.cases.len()
        };
        Merit {
            passes_examples: self.passes_examples,
            is_widest: self.passes_examples && all.iter().all(takes_inputs_of),
            percent_passed: self.percent_passed,
        }
    }
}
