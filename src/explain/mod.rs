//! Making a failure easy to understand: its smallest input, when it happens, and where its fault is.
//!
//! The verdict is certain before any of this begins, so whatever goes wrong here is only a warning.

mod baseline;
mod conditions;
mod confirm;
mod distinct;
mod endless;
mod evidence;
mod failure;
mod inputs;
mod overrun;
mod ranking;
mod recursion;
mod repair;
mod samples;
mod screening;
mod slowness;
mod smallest;
mod tester;
mod uninitialised;
mod variants;

use std::time::{Duration, Instant};

pub use samples::Sample;
pub use tester::{Allowance, Outcome, Tester, Trial};
pub use variants::{batches, with_variants};

use crate::diagnostic::Result;
use crate::judge::{Judge, Judgement, Location, Note, Repeat, Warning, WhyNoRepair, schedule};
use crate::language::{Program, Source};
use crate::problem::Verdict;

/// How long the search for a faulty line may take, unless the user says.
const BUDGET: Duration = Duration::from_secs(15);
const BUDGET_IF_COMPILED: Duration = Duration::from_secs(40);

/// Shrinks the judgement's counterexample and names the mistake. A report can be drawn after this.
pub fn shrink_and_name(judge: &Judge, program: &Program, judgement: &mut Judgement) {
    let outcome = failure::shrink_and_name(judge, program, judgement);
    warn_of(outcome, judgement);
    if let Some(found) = judgement.counterexample.as_ref().filter(|found| !found.observed.on_load())
    {
        let outcome = judge.doubts_about(found).map(|doubts| judgement.warn(doubts));
        warn_of(outcome, judgement);
    }
    if let Err(error) = judge.photograph(program, judgement) {
        judgement.warn([Warning::NoScreenshot(error)]);
    }
}

/// Finds what sets the failing inputs apart; or for a solution that is only slow, how its time grows
/// and where that goes.
pub fn describe(judge: &Judge, program: &Program, judgement: &mut Judgement) {
    if !has_counterexample(judgement) {
        return;
    }
    let is_slow = judgement.verdict() == Verdict::TimeLimit && judgement.location.is_none();
    let outcome = match obstacle(judge, judgement) {
        None if is_slow => slowness::measure(judge, program, judgement),
        None => {
            conditions::find(judge, program, judgement).map(|found| judgement.conditions = found)
        }
        // Times can be measured with no right answers.
        Some(WhyNoRepair::NoReference)
            if is_slow && matches!(judge.may_make_inputs(), Ok(true)) =>
        {
            slowness::measure(judge, program, judgement)
        }
        Some(_) => return,
    };
    warn_of(outcome, judgement);
}

/// Does what `describe` does, and also looks for the faulty line and for an edit that mends it, for
/// at most `budget`.
pub fn describe_and_locate(
    judge: &Judge,
    program: &Program,
    budget: Option<Duration>,
    judgement: &mut Judgement,
) {
    if has_counterexample(judgement) {
        match (&program.source, obstacle(judge, judgement)) {
            (Some(source), None) => search(judge, program, source, budget, judgement),
            (Some(_), obstacle) => {
                // There is no need to say why no line was looked for if one is known already.
                if judgement.location().is_none() {
                    judgement.why_no_repair = obstacle;
                }
            }
            (None, _) => {
                describe(judge, program, judgement);
                judgement.why_no_repair = Some(WhyNoRepair::NoSource);
            }
        }
    }
    if let Some(source) = &program.source
        && let Some(place) = judgement.location().filter(|place| place.file == source.name)
    {
        judgement.location = Some(Location { text: Some(source.text.clone()), ..place });
    }
}

/// Whether [`describe_and_locate`] would have a faulty line to look for. A starter has none yet.
pub fn can_locate(judge: &Judge, program: &Program, judgement: &Judgement) -> bool {
    let (Some(source), Some(interface)) = (&program.source, judge.problem.kind.interface()) else {
        return false;
    };
    has_counterexample(judgement)
        && !source.is_unwritten(&interface)
        && obstacle(judge, judgement).is_none()
}

fn search(
    judge: &Judge,
    program: &Program,
    source: &Source,
    budget: Option<Duration>,
    judgement: &mut Judgement,
) {
    // Times are measured while nothing else runs. The conditions are found beside the search.
    if judgement.verdict().is_limit() {
        describe(judge, program, judgement);
    }
    let is_compiled = source.language.facts().idioms.is_compiled;
    let budget = budget.unwrap_or(if is_compiled { BUDGET_IF_COMPILED } else { BUDGET });
    let found = judgement.counterexample.as_ref().expect("only a failure is searched");
    let (findings, conditions) = schedule::side_by_side(
        || repair::search(judge, source, found, Instant::now() + budget),
        || conditions::find(judge, program, judgement),
    );
    warn_of(conditions.map(|found| judgement.conditions = found), judgement);
    let outcome = findings.map(|findings| {
        judgement.location = findings.location.or(judgement.location.take());
        judgement.repair = findings.repair;
        // A search that could not start is not worth a word if a line is known already.
        let is_located = judgement.location().is_some();
        judgement.why_no_repair = findings
            .why_no_repair
            .filter(|why| !(is_located && matches!(why, WhyNoRepair::NotEditable)));
    });
    warn_of(outcome, judgement);
}

/// Whether the solution fails on an input whose expected answer is beyond doubt.
fn has_counterexample(judgement: &Judgement) -> bool {
    let is_disputed = judgement.notes.iter().any(|note| matches!(note, Note::ReferenceFailsToo));
    !is_disputed && judgement.counterexample.as_ref().is_some_and(|found| !found.observed.on_load())
}

/// What keeps the solution from being tried on other inputs, if anything does.
fn obstacle(judge: &Judge, judgement: &Judgement) -> Option<WhyNoRepair> {
    if judge.problem.kind.is_page() {
        return Some(WhyNoRepair::NoSource);
    }
    if !matches!(judge.reference(), Ok(Some(_))) {
        return Some(WhyNoRepair::NoReference);
    }
    let shows_alone =
        judgement.counterexample.as_ref().is_some_and(|found| found.repeat == Repeat::Alone);
    (!shows_alone).then_some(WhyNoRepair::NotRepeatable)
}

fn warn_of(outcome: Result<()>, judgement: &mut Judgement) {
    if let Err(error) = outcome {
        judgement.warn([Warning::NotExplained(error)]);
    }
}
