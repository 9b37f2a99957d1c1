//! What to try next: what was left unsolved, more of what was hard, and something new.

use serde::Serialize;

use super::Effort;
use crate::problem::Problem;

#[derive(Debug, Serialize)]
pub struct Advice<'a> {
    pub slug: &'a str,
    pub reason: Reason,
    /// The pattern that the reason speaks of.
    pub tag: Option<&'a str>,
    pub difficulty: Option<&'a str>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Unfinished,
    SamePattern,
    NewPattern,
    Untried,
}

/// At most three problems. `efforts` has the one last worked on at its end.
pub fn give<'a>(efforts: &[Effort<'_>], catalogue: &'a [Problem]) -> Vec<Advice<'a>> {
    let known = |effort: &Effort<'_>| catalogue.iter().find(|one| one.slug() == effort.slug);
    let begun = Vec::from_iter(efforts.iter().filter_map(|effort| Some((effort, known(effort)?))));
    let mut untried = Vec::from_iter(catalogue);
    untried.retain(|problem| efforts.iter().all(|effort| effort.slug != problem.slug()));
    untried.sort_by_key(|problem| rank(problem));

    let unfinished = begun.iter().rfind(|(effort, _)| !effort.solved);
    let unfinished = unfinished.map(|&(_, problem)| advice(problem, Reason::Unfinished, None));

    let mut solved = Vec::from_iter(begun.iter().filter(|(effort, _)| effort.solved));
    solved.sort_by_key(|(effort, _)| effort.attempts_to_solve);
    let same = solved.iter().rev().flat_map(|(_, hard)| &hard.tags).find_map(|tag| {
        let at = untried.iter().position(|problem| problem.tags.contains(tag))?;
        Some(advice(untried.remove(at), Reason::SamePattern, Some(tag)))
    });

    // A problem's first tag is its main one.
    let is_new = |tag: &&String| begun.iter().all(|(_, problem)| !problem.tags.contains(tag));
    let new = untried.iter().find_map(|problem| {
        Some(advice(problem, Reason::NewPattern, Some(problem.tags.first().filter(is_new)?)))
    });
    let any = || untried.first().map(|problem| advice(problem, Reason::Untried, None));
    [unfinished, same, new.or_else(any)].into_iter().flatten().collect()
}

fn advice<'a>(problem: &'a Problem, reason: Reason, tag: Option<&'a str>) -> Advice<'a> {
    Advice { slug: problem.slug(), reason, tag, difficulty: problem.difficulty.as_deref() }
}

/// The easiest first. Any other word counts as medium.
fn rank(problem: &Problem) -> u8 {
    match problem.difficulty.as_deref().map(str::to_lowercase).as_deref() {
        Some("easy") => 0,
        Some("hard") => 2,
        _ => 1,
    }
}
