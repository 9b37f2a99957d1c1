//! Reporting judgements as they come, for `run`, `test`, `compare` and `explain` alike.

use super::options::Format;
use super::summary::{Entry, Listing, SharedSummary};
use super::terminal::Terminal;
use super::{Context, Status};
use crate::compare::timing::Timing;
use crate::diagnostic::Result;
use crate::judge::Judgement;
use crate::problem::Verdict;
use crate::report::closing::MAX_DRAWN;
use crate::report::text::Columns;
use crate::report::{self, text};
use crate::sandbox;

pub struct Results<'c> {
    pub context: &'c mut Context,
    listing: Listing,
    status: Status,
    failures: usize,
    summary: SharedSummary,
}

impl<'c> Results<'c> {
    /// With a `noun` for what is judged, a text report gets a closing line.
    pub fn new(context: &'c mut Context, listing: Listing, noun: Option<&'static str>) -> Self {
        let summary = SharedSummary::new(context.global.format, listing, noun);
        let colour = context.global.color;
        let unfinished = summary.clone();
        sandbox::on_interrupt(move || {
            let mut held = unfinished.lock();
            held.write_interrupted(&mut Terminal::new(colour));
            // Nothing may be added to the report after its end.
            std::mem::forget(held);
        });
        Self { context, listing, status: Status::Accepted, failures: 0, summary }
    }

    /// Where the judging threads leave their judgements until these are pushed.
    pub fn summary(&self) -> SharedSummary {
        self.summary.clone()
    }

    pub fn is_empty(&self) -> bool {
        self.summary.lock().reported.is_empty()
    }

    /// Reports the next judgement in the order.
    pub fn push(&mut self, judgement: &Judgement) {
        self.begin(judgement);
        self.end(judgement);
    }

    /// Reports the verdict and the failure of the next judgement.
    pub fn begin(&mut self, judgement: &Judgement) {
        for error in &judgement.errors {
            self.context.terminal.error(error);
        }
        if judgement.verdict().is_failure() {
            self.failures += 1;
        }
        self.status = self.status.max(status_of(judgement));
        if let Some(columns) = self.columns_for(judgement) {
            self.context.terminal.print(|canvas| text::judgement(canvas, judgement, columns));
        }
    }

    /// How the judgement is to be drawn, if it is drawn.
    fn columns_for(&self, judgement: &Judgement) -> Option<Columns> {
        let is_drawn = judgement.verdict().is_failure() && self.failures <= MAX_DRAWN;
        match self.listing {
            _ if self.context.global.format != Format::Text => None,
            Listing::Headlines(columns) => Some(columns),
            Listing::Table => is_drawn.then(Columns::default),
        }
    }

    /// Reports what has been found out since [`Results::begin`].
    pub fn end(&mut self, judgement: &Judgement) {
        let format = self.context.global.format;
        let is_drawn = self.columns_for(judgement).is_some();
        let terminal = &mut self.context.terminal;
        let mut summary = self.summary.lock();
        if is_drawn {
            terminal.print(|canvas| report::findings::draw(canvas, judgement));
        }
        summary.waiting.pop_first();
        summary.add(Entry::of(judgement, format), terminal);
    }

    pub fn push_timing(&mut self, timing: Result<Timing>) {
        let terminal = &mut self.context.terminal;
        match timing {
            Ok(timing) if self.context.global.format == Format::Text => {
                terminal.print(|canvas| report::timing::draw(canvas, &timing))
            }
            Ok(timing) => {
                let entries = &mut self.summary.lock().reported;
                for solution in entries.iter_mut().filter_map(|entry| entry.json.as_mut()) {
                    solution.add_timing(&timing);
                }
            }
            Err(error) => {
                terminal.error(&error);
                self.status = Status::Unjudged;
            }
        }
    }

    /// Ends the report.
    pub fn finish(self) -> Status {
        self.summary.lock().write(&mut self.context.terminal);
        self.status
    }
}

fn status_of(judgement: &Judgement) -> Status {
    let is_drafted = judgement.problem.as_ref().is_some_and(|problem| problem.is_drafted());
    if !judgement.errors.is_empty() || is_drafted && judgement.verdict() == Verdict::Skipped {
        Status::Unjudged
    } else if judgement.verdict().is_failure() {
        Status::Failed
    } else {
        Status::Accepted
    }
}
