//! Which judgements count as practice, and what the history gets to know of them.

use std::path::Path;

use super::history::{self, Entry, Event, Help};
use crate::judge::{Evidence, Judgement, Note, Settings};
use crate::language::Source;
use crate::problem::Verdict;

pub struct Recorder {
    /// When solutions are judged in bulk, only those that `start` wrote count, and these are their
    /// entries. It is `None` for a solution that is judged alone, which always counts.
    starts: Option<Vec<Entry>>,
    /// Whether the user has asked for other limits than the problem's own.
    has_other_limits: bool,
}

impl Recorder {
    /// For a solution that is named alone. The history is not read, so its length costs nothing.
    pub fn for_one(settings: &Settings) -> Self {
        let has_other_limits = settings.time_limit.is_some()
            || settings.memory_limit_mb.is_some()
            || settings.default_stack;
        Self { starts: None, has_other_limits }
    }

    /// For solutions that are judged in bulk.
    pub fn for_many(settings: &Settings) -> Self {
        let mut entries = history::entries_if_any();
        entries.retain(|entry| entry.event == Event::Start);
        Self { starts: Some(entries), ..Self::for_one(settings) }
    }

    /// The entry for a judgement, if it counts as practice. A page or a command has no `source`.
    pub fn attempt(&self, judgement: &Judgement, source: Option<&Source>) -> Option<Entry> {
        let verdict = judgement.verdict();
        if verdict != Verdict::Accepted && !verdict.is_failure() {
            return None;
        }
        let problem = judgement.problem.as_ref().filter(|problem| !problem.is_drafted())?;
        // The judge cannot tell what a page was written in.
        let language = if problem.kind.is_page() { None } else { judgement.language };
        let event = Event::Attempt {
            verdict,
            mistake: judgement.mistake.clone(),
            relaxed: judgement.relaxed,
            refuted: self.is_refuted(judgement),
            compared: verdict == Verdict::Accepted && judgement.generated > 0,
            seconds: None,
        };
        let mut entry = Entry::now(event, problem.slug(), language, Path::new(&judgement.solution));
        if let Some(starts) = &self.starts
            && !starts.iter().any(|start| start.is_start_of(&entry))
        {
            return None;
        }
        if let (Some(source), Some(interface)) = (source, problem.kind.interface()) {
            if source.is_unwritten(&interface) {
                return None;
            }
            entry.code = Some(source.fingerprint(&interface));
        }
        Some(entry)
    }

    /// Whether a generated input shows the solution to be wrong on the problem's own terms.
    fn is_refuted(&self, judgement: &Judgement) -> bool {
        let verdict = judgement.verdict();
        let is_disputed =
            judgement.notes.iter().any(|note| matches!(note, Note::ReferenceFailsToo));
        let may_be_the_limits = self.has_other_limits && verdict != Verdict::WrongAnswer;
        verdict.is_failure()
            && judgement.generated > 0
            && !(judgement.relaxed || is_disputed || may_be_the_limits)
    }
}

/// The help that the report of a finished judgement gives, beyond the failure itself.
pub fn help_given(judgement: &Judgement) -> Option<Help> {
    if judgement.repair.is_some() {
        return Some(Help::Fix);
    }
    let evidence = &judgement.location.as_ref()?.evidence;
    // A crash or an endless loop gives its own line away, and `test` shows that unasked.
    let is_from_search = matches!(
        evidence,
        Evidence::Edit { .. } | Evidence::PartialEdit { .. } | Evidence::Coverage { .. }
    );
    is_from_search.then_some(Help::Line)
}
