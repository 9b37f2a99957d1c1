//! Reporting judgements as they come, for `run`, `test` and `compare` alike.

use std::time::Instant;

use super::options::Format;
use super::{Context, Status};
use crate::compare::timing::Timing;
use crate::diagnostic::Result;
use crate::diagnostic::text::count;
use crate::judge::Judgement;
use crate::report::text::Columns;
use crate::report::{self, Row, csv, json, junit, table, text};

/// Above a table, only so many failures are drawn in full.
const MOST_DRAWN: usize = 10;

/// How a text report lists the solutions.
#[derive(Clone, Copy)]
pub enum Listing {
    /// Each as it is judged.
    Headlines(Columns),
    /// The first failures as they are found, and then all in one table.
    Table,
}

/// It keeps of each judgement only what the format needs, since a failure holds whole boards.
pub struct Results<'c> {
    pub context: &'c mut Context,
    listing: Listing,
    started: Instant,
    status: Status,
    rows: Vec<Row>,
    failures: usize,
    suites: Vec<junit::Suite>,
    json: json::Results,
}

impl<'c> Results<'c> {
    pub fn new(context: &'c mut Context, listing: Listing) -> Self {
        Self {
            context,
            listing,
            started: Instant::now(),
            status: Status::Accepted,
            rows: Vec::new(),
            failures: 0,
            suites: Vec::new(),
            json: json::Results::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push(&mut self, judgement: &Judgement) {
        let (terminal, failed) = (&mut self.context.terminal, judgement.verdict.is_failure());
        judgement.errors.iter().for_each(|error| terminal.error(error));
        self.failures += usize::from(failed);
        self.status = self.status.max(match failed {
            _ if !judgement.errors.is_empty() => Status::Unjudged,
            true => Status::Failed,
            false => Status::Accepted,
        });
        match (self.context.global.format, self.listing) {
            (Format::Text, Listing::Headlines(columns)) => {
                terminal.print(|page| text::judgement(page, judgement, columns))
            }
            (Format::Text, Listing::Table) if failed && self.failures <= MOST_DRAWN => {
                terminal.print(|page| text::judgement(page, judgement, Columns::default()))
            }
            (Format::Json, _) => self.json.push(judgement),
            (Format::Junit, _) => self.suites.push(junit::Suite::of(judgement)),
            (Format::Text | Format::Csv, _) => {}
        }
        self.rows.push(Row::of(judgement));
    }

    pub fn push_timing(&mut self, timing: Result<Timing>) {
        let terminal = &mut self.context.terminal;
        match timing {
            Ok(timing) if self.context.global.format == Format::Text => {
                terminal.print(|page| report::timing::draw(page, &timing))
            }
            Ok(timing) => self.json.add_timing(&timing),
            Err(error) => {
                terminal.error(&error);
                self.status = Status::Unjudged;
            }
        }
    }

    /// Ends the report. With a `noun` for what was judged, a text report gets a summary.
    pub fn finish(self, noun: Option<&str>) -> Status {
        let (terminal, rows) = (&mut self.context.terminal, &self.rows);
        match (self.context.global.format, noun) {
            (Format::Text, Some(noun)) => terminal.print(|page| {
                if matches!(self.listing, Listing::Table) {
                    if self.failures > MOST_DRAWN {
                        let more = count(self.failures - MOST_DRAWN, "more failure");
                        page.say(&format!(
                            "Not drawn: {more}. Judge a file alone to see its board."
                        ));
                        page.gap();
                    }
                    table::draw(page, rows);
                } else if rows.last().is_some_and(|last| !last.verdict.is_failure()) {
                    page.say("");
                }
                table::summary(page, rows, noun, self.started.elapsed());
            }),
            (Format::Text, None) => {}
            (Format::Json, _) => terminal.print_json(&self.json),
            (Format::Junit, _) => terminal.write(|out| junit::write(out, &self.suites)),
            (Format::Csv, _) => terminal.write(|out| csv::write(out, rows)),
        }
        self.status
    }
}
