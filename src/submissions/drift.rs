//! Keeping the submissions for a workspace's own problem from being taken for a built-in one.

use std::sync::Arc;

use super::{Code, Submission, is_own};
use crate::diagnostic::Diagnostic;
use crate::judge::Warning;
use crate::language::recognise::{self, Basis, Recognised, Unrecognised};
use crate::problem::{Index, Problem};
use crate::value::Function;

/// Looks again at each submission that was taken for a built-in problem without naming it. It is
/// refused if it is more likely a misnamed solution to a problem of the workspace that other
/// submissions solve. Otherwise it gets a warning if such a problem may have been meant.
pub fn check(submissions: &mut [Submission], index: &Index<'_>) {
    let mut assigned: Vec<Arc<Problem>> = Vec::new();
    for recognised in submissions.iter().flat_map(|submission| &submission.recognised) {
        let problem = &recognised.problem;
        if is_own(problem, index) && assigned.iter().all(|known| known.slug() != problem.slug()) {
            assigned.push(Arc::clone(problem));
        }
    }
    let has_several = index.problems.iter().filter(|indexed| indexed.is_own).count() > 1;
    for submission in submissions {
        let Ok(recognised) = &submission.recognised else {
            if let [only] = &assigned[..] {
                mention_wrong_name(submission, only);
            }
            continue;
        };
        if recognised.basis == Basis::Parameters
            && (has_several || !is_own(&recognised.problem, index))
        {
            submission.warning = Some(Warning::ToldByParameters(recognised.problem.slug().into()));
        }
        if is_own(&recognised.problem, index) || recognised.basis == Basis::Named {
            continue;
        }
        if let Some(own) = assigned.iter().find(|own| is_likelier(own, recognised)) {
            let error = refusal(&submission.name, own, &recognised.problem);
            submission.recognised = Err(Unrecognised::NoMatch(error));
            mention_wrong_name(submission, own);
            continue;
        }
        let meant = possibly_meant(&submission.name, recognised, &assigned, index);
        submission.warning = meant.map(|own| Warning::JudgedAsBuiltIn {
            built_in: recognised.problem.slug().to_owned(),
            own: own.to_owned(),
        });
    }
}

/// Adds to the error of a submission with no known problem what it has in place of the function of
/// `own`, which other submissions solve.
fn mention_wrong_name(submission: &mut Submission, own: &Problem) {
    if let Ok(Code::Source(source)) = &submission.code
        && let Err(Unrecognised::NoMatch(error)) = &mut submission.recognised
        && let Some(misnamed) = own.kind.interface().and_then(|wanted| source.misnamed(&wanted))
    {
        error.message += &format!("; if it is for {}: {misnamed}", own.slug());
    }
}

/// The slug of the workspace's problem that the file `name` may have been meant for. `assigned` are
/// the workspace's problems that other submissions solve.
fn possibly_meant<'a>(
    name: &str,
    recognised: &Recognised,
    assigned: &'a [Arc<Problem>],
    index: &'a Index<'_>,
) -> Option<&'a str> {
    if let Some(indexed) = recognise::own_problem_in_path(name, index) {
        return Some(&indexed.slug);
    }
    if let Some(problem) = assigned.first() {
        return Some(problem.slug());
    }
    if recognised.basis == Basis::DistinctiveName {
        // Problems of one series share a function, whose name an own one may have left open.
        let inputs = || recognised.problem.inputs.iter().map(|param| &param.name);
        let is_alike = |own: &Function| own.params.iter().map(|param| &param.name).eq(inputs());
        let alike = index.problems.iter().find(|own| own.unnamed.as_ref().is_some_and(is_alike));
        return alike.map(|indexed| indexed.slug.as_str());
    }
    let any_own = index.problems.iter().find(|indexed| indexed.is_own && !indexed.is_page)?;
    Some(&any_own.slug)
}

/// Whether a file is more likely a misnamed solution to `own` than what it was `recognised` as.
fn is_likelier(own: &Problem, recognised: &Recognised) -> bool {
    let parameters = |problem: &Problem| -> Vec<String> {
        problem.inputs.iter().map(|param| param.name.clone()).collect()
    };
    match recognised.basis {
        Basis::Guess | Basis::Parameters => true,
        Basis::CommonName => parameters(own) == parameters(&recognised.problem),
        Basis::Named | Basis::DistinctiveName => false,
    }
}

fn refusal(name: &str, own: &Problem, built_in: &Problem) -> Diagnostic {
    let message = format!(
        "cannot tell which problem {name} solves: it has no `{}` for {}, which other files here \
         solve, and it only resembles a solution to the built-in {}",
        own.kind.functions().first().map_or("entry point", |entry| &entry.name),
        own.slug(),
        built_in.slug()
    );
    Diagnostic::new(message).help(format!(
        "pass --problem {} to judge them all as that, or put `{}` in this file's name",
        own.slug(),
        built_in.slug()
    ))
}
