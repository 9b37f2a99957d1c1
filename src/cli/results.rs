//! Reporting judgements as they come, for `run`, `test` and `compare` alike.

use std::time::Instant;

use super::options::Format;
use super::{Context, Status};
use crate::compare::timing::Timing;
use crate::diagnostic::Result;
use crate::judge::{Judgement, Settings};
use crate::report::text::Columns;
use crate::report::{self, json, text};
use crate::sandbox::Protection;

pub struct Results<'c> {
    pub context: &'c mut Context,
    columns: Columns,
    timings: Vec<Timing>,
    /// Whether a speed table could not be made.
    untimed: bool,
    started: Instant,
    pub judgements: Vec<Judgement>,
}

impl<'c> Results<'c> {
    pub fn new(context: &'c mut Context, columns: Columns) -> Self {
        Self {
            context,
            columns,
            timings: Vec::new(),
            untimed: false,
            started: Instant::now(),
            judgements: Vec::new(),
        }
    }

    pub fn push(&mut self, judgement: Judgement) {
        let terminal = &mut self.context.terminal;
        judgement.errors.iter().for_each(|error| terminal.error(error));
        if self.context.global.format == Format::Text {
            terminal.print(|page| text::judgement(page, &judgement, self.columns));
        }
        self.judgements.push(judgement);
    }

    pub fn push_timing(&mut self, timing: Result<Timing>) {
        let terminal = &mut self.context.terminal;
        match timing {
            Ok(timing) if self.context.global.format == Format::Text => {
                terminal.print(|page| report::timing::draw(page, &timing))
            }
            Ok(timing) => self.timings.push(timing),
            Err(error) => {
                terminal.error(&error);
                self.untimed = true;
            }
        }
    }

    /// Ends the report. With a `noun` for what was judged, a text report gets a summary.
    pub fn finish(self, noun: Option<&str>) -> Status {
        let (terminal, judgements) = (&mut self.context.terminal, &self.judgements);
        match (self.context.global.format, noun) {
            (Format::Text, Some(noun)) => terminal.print(|page| {
                if judgements.last().is_some_and(|last| !last.verdict.is_failure()) {
                    page.say("");
                }
                text::summary(page, judgements, noun, self.started.elapsed());
            }),
            (Format::Text, None) => {}
            (Format::Json, _) => terminal.print_json(&json::Results::of(judgements, &self.timings)),
        }
        let status = |judgement: &Judgement| match judgement.verdict.is_failure() {
            _ if self.untimed || !judgement.errors.is_empty() => Status::Unjudged,
            true => Status::Failed,
            false => Status::Accepted,
        };
        judgements.iter().map(status).max().unwrap_or(Status::Unjudged)
    }
}

/// Tells the truth, in one line, where solutions are less contained than the user would think.
pub fn warn_of_gaps(context: &Context, settings: &Settings) {
    if let Some(warning) = settings.contained.then(|| Protection::detect().warning()).flatten() {
        context.terminal.warn(warning);
    }
}
