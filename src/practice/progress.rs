//! What a history adds up to: each problem's effort, the patterns, and the mistakes that recur.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::Effort;
use super::advice::{self, Advice};
use super::history::{Entry, Event};
use crate::problem::Problem;

/// The names here are those of the JSON report.
#[derive(Debug, Serialize)]
pub struct Progress<'a> {
    /// Those that were started or tried, the one last worked on at the end.
    pub problems: Vec<Effort<'a>>,
    pub patterns: Vec<Pattern<'a>>,
    pub mistakes: Vec<Recurring<'a>>,
    pub next: Vec<Advice<'a>>,
    /// How many problems there are, with those that were practised in another workspace.
    pub total: usize,
}

/// The problems that have one tag.
#[derive(Debug, Default, Serialize)]
pub struct Pattern<'a> {
    pub tag: &'a str,
    pub solved: usize,
    /// Started or tried, be it solved or not.
    pub begun: usize,
    pub total: usize,
}

/// A known mistake that several attempts made. Problems use one id for one kind of mistake.
#[derive(Debug, Default, Serialize)]
pub struct Recurring<'a> {
    pub id: &'a str,
    pub attempts: usize,
    /// The one where it was last made comes last.
    pub problems: Vec<&'a str>,
    pub hint: Option<&'a str>,
}

impl<'a> Progress<'a> {
    pub fn of(history: &'a [Entry], catalogue: &'a [Problem]) -> Self {
        let mut by_slug: BTreeMap<&str, (usize, Vec<&Entry>)> = BTreeMap::new();
        for (line, entry) in history.iter().enumerate() {
            let (last, entries) = by_slug.entry(&entry.problem).or_default();
            *last = line;
            entries.push(entry);
        }
        let untouched = catalogue.iter().filter(|problem| !by_slug.contains_key(problem.slug()));
        let total = by_slug.len() + untouched.count();
        let mut in_order = Vec::from_iter(by_slug.into_values());
        in_order.sort_by_key(|(last, _)| *last);
        let problems = Vec::from_iter(in_order.iter().map(|(_, entries)| Effort::of(entries)));
        Self {
            patterns: patterns(&problems, catalogue),
            mistakes: recurring(history, catalogue),
            next: advice::give(&problems, catalogue),
            problems,
            total,
        }
    }
}

fn patterns<'a>(efforts: &[Effort<'_>], catalogue: &'a [Problem]) -> Vec<Pattern<'a>> {
    let mut all: BTreeMap<&str, Pattern<'_>> = BTreeMap::new();
    for problem in catalogue {
        let effort = efforts.iter().find(|effort| effort.slug == problem.slug());
        for tag in &problem.tags {
            let pattern = all.entry(tag).or_insert(Pattern { tag, ..Pattern::default() });
            pattern.solved += usize::from(effort.is_some_and(|effort| effort.solved));
            pattern.begun += usize::from(effort.is_some());
            pattern.total += 1;
        }
    }
    all.into_values().collect()
}

fn recurring<'a>(history: &'a [Entry], catalogue: &'a [Problem]) -> Vec<Recurring<'a>> {
    let mut all: BTreeMap<&str, Recurring<'_>> = BTreeMap::new();
    for entry in history {
        let Event::Attempt { mistake: Some(id), .. } = &entry.event else { continue };
        let mistake = all.entry(id).or_insert(Recurring { id, ..Recurring::default() });
        let problem = catalogue.iter().find(|problem| problem.slug() == entry.problem);
        let hint = problem.and_then(|problem| Some(problem.mistakes.get(id)?.hint.as_str()));
        mistake.attempts += 1;
        mistake.problems.retain(|slug| *slug != entry.problem);
        mistake.problems.push(&entry.problem);
        mistake.hint = hint.or(mistake.hint);
    }
    let mut recurring = Vec::from_iter(all.into_values().filter(|mistake| mistake.attempts > 1));
    // One that returns in another problem is a habit; ten saves with one bug in them are not.
    recurring.sort_by_key(|mistake| Reverse((mistake.problems.len(), mistake.attempts)));
    recurring
}
