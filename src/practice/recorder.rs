//! Which judgements count as practice, and putting those into the history.

use std::path::Path;

use super::history::{self, Entry, Event};
use crate::diagnostic::Result;
use crate::judge::{Judgement, Settings};
use crate::language;
use crate::problem::{Problem, Verdict};

pub struct Recorder<'s> {
    /// Where solutions are judged in bulk, the starts of the only ones that count.
    starts: Option<Vec<Entry>>,
    settings: &'s Settings,
    /// Something else stands in for the reference.
    other_oracle: bool,
}

impl<'s> Recorder<'s> {
    /// The history is not read for a solution that is judged singly, so its length costs nothing.
    pub fn new(singly: bool, settings: &'s Settings, other_oracle: bool) -> Self {
        let starts = || {
            let all = history::read().unwrap_or_default().entries.into_iter();
            all.filter(|entry| entry.event == Event::Start).collect()
        };
        Self { starts: (!singly).then(starts), settings, other_oracle }
    }

    pub fn note(&self, judgement: &Judgement) -> Result<()> {
        let verdict = judgement.verdict;
        let was_judged = verdict == Verdict::Accepted || verdict.is_failure();
        let Some(problem) = judgement.problem.as_ref().filter(|_| was_judged) else {
            return Ok(());
        };
        // The judge cannot tell what a page was written in.
        let language = judgement.language.filter(|_| problem.page.is_none());
        let eased = self.asks_less(problem, language);
        let event = Event::Attempt { verdict, mistake: judgement.mistake.clone(), eased };
        let attempt = Entry::now(event, problem.slug(), language, Path::new(&judgement.solution));
        let counts =
            self.starts.as_ref().is_none_or(|all| all.iter().any(|start| start.began(&attempt)));
        if counts { history::append(&attempt) } else { Ok(()) }
    }

    fn asks_less(&self, problem: &Problem, language: Option<&str>) -> bool {
        let Settings { time_limit, memory_limit_mb, case_filter, .. } = self.settings;
        let known = language.and_then(|name| language::named(name).ok());
        let factor = known.map_or(1, |language| language.facts().time_factor);
        let own_ms = u128::from(problem.limits.time_ms) * u128::from(factor);
        self.other_oracle
            || case_filter.is_some()
            || time_limit.is_some_and(|limit| limit.as_millis() > own_ms)
            || memory_limit_mb.is_some_and(|limit| limit > problem.limits.memory_mb)
    }
}
