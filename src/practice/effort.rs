//! What one problem's part of the history comes to.

use serde::Serialize;

use super::history::{Entry, Event};
use crate::problem::Verdict;

#[derive(Debug, Default, Serialize)]
pub struct Effort<'a> {
    pub slug: &'a str,
    pub solved: bool,
    pub attempts: usize,
    /// Which attempt was the first to be accepted.
    pub attempts_to_solve: Option<usize>,
    /// From `start` to that attempt.
    pub seconds_to_solve: Option<u64>,
    pub last_verdict: Option<Verdict>,
    pub languages: Vec<&'a str>,
    /// The last that was started or judged.
    pub file: &'a str,
}

impl<'a> Effort<'a> {
    pub(super) fn of(entries: &[&'a Entry]) -> Self {
        let mut effort = Self::default();
        for (at, entry) in entries.iter().enumerate() {
            (effort.slug, effort.file) = (&entry.problem, &entry.file);
            let language = entry.language.as_deref();
            effort.languages.extend(language.filter(|new| !effort.languages.contains(new)));
            let Event::Attempt { verdict, eased, .. } = entry.event else { continue };
            effort.attempts += 1;
            effort.last_verdict = Some(verdict);
            if verdict == Verdict::Accepted && !eased && !effort.solved {
                let earlier = || entries[..at].iter().rev();
                // The file may have been renamed, or be a page that is judged by its URL.
                let start = earlier()
                    .find(|start| start.began(entry))
                    .or_else(|| earlier().find(|start| start.event == Event::Start));
                effort.solved = true;
                effort.attempts_to_solve = Some(effort.attempts);
                effort.seconds_to_solve = start.and_then(|start| entry.at.checked_sub(start.at));
            }
        }
        effort
    }
}
