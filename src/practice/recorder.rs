//! Which judgements count as practice, and putting those into the history.

use std::path::Path;

use super::history::{self, Entry, Event};
use crate::diagnostic::Result;
use crate::judge::Judgement;
use crate::problem::Verdict;

pub struct Recorder {
    /// When solutions are judged in bulk, only those that `start` wrote count, and these are their
    /// entries. It is `None` for a solution that is judged alone, which always counts.
    starts: Option<Vec<Entry>>,
}

impl Recorder {
    /// The history is not read for a solution that is judged singly, so its length costs nothing.
    pub fn new(is_named_alone: bool) -> Self {
        if is_named_alone {
            return Self { starts: None };
        }
        let mut entries = history::read().unwrap_or_default().entries;
        entries.retain(|entry| entry.event == Event::Start);
        Self { starts: Some(entries) }
    }

    pub fn note(&self, judgement: &Judgement) -> Result<()> {
        let verdict = judgement.verdict();
        if verdict != Verdict::Accepted && !verdict.is_failure() {
            return Ok(());
        }
        let Some(problem) = &judgement.problem else { return Ok(()) };
        if problem.is_drafted() {
            return Ok(());
        }
        // The judge cannot tell what a page was written in.
        let language = if problem.kind.is_page() { None } else { judgement.language };
        let event = Event::Attempt {
            verdict,
            mistake: judgement.mistake.clone(),
            relaxed: judgement.relaxed,
        };
        let attempt = Entry::now(event, problem.slug(), language, Path::new(&judgement.solution));
        if let Some(starts) = &self.starts
            && !starts.iter().any(|start| start.is_start_of(&attempt))
        {
            return Ok(());
        }
        history::append(&attempt)
    }
}
