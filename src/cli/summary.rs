//! The part of a report that is written at its end, or when Ctrl-C cuts the run short.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::options::Format;
use super::terminal::Terminal;
use crate::diagnostic::text::count;
use crate::judge::Judgement;
use crate::report::text::Columns;
use crate::report::{Row, closing, csv, json, junit, quickfix};

/// How a text report lists the solutions.
#[derive(Clone, Copy)]
pub enum Listing {
    /// Each as it is judged.
    Headlines(Columns),
    /// The first failures as they are found, and then all in one table.
    Table,
}

/// What a report keeps of a judgement. It is only what the format needs, since a failure holds
/// whole boards.
pub struct Entry {
    pub row: Row,
    pub json: Option<json::Solution>,
    suite: Option<junit::Suite>,
    quickfix: Option<Vec<String>>,
}

impl Entry {
    pub fn of(judgement: &Judgement, format: Format) -> Self {
        Self {
            row: Row::of(judgement),
            json: (format == Format::Json).then(|| json::Solution::of(judgement)),
            suite: (format == Format::Junit).then(|| junit::Suite::of(judgement)),
            quickfix: (format == Format::Quickfix).then(|| quickfix::lines(judgement)),
        }
    }
}

pub struct Summary {
    format: Format,
    listing: Listing,
    /// What was judged. Without it, a text report has no closing line.
    noun: Option<&'static str>,
    started: Instant,
    /// The judgements whose turn has come, in their order. Their CSV rows have been written.
    pub reported: Vec<Entry>,
    /// The judgements that wait for a slower one before them, by their places.
    pub waiting: BTreeMap<usize, Entry>,
    is_written: bool,
}

/// A summary that the judging threads and the listener for Ctrl-C share.
#[derive(Clone)]
pub struct SharedSummary {
    format: Format,
    summary: Arc<Mutex<Summary>>,
}

impl SharedSummary {
    pub fn new(format: Format, listing: Listing, noun: Option<&'static str>) -> Self {
        let summary = Summary {
            format,
            listing,
            noun,
            started: Instant::now(),
            reported: Vec::new(),
            waiting: BTreeMap::new(),
            is_written: false,
        };
        Self { format, summary: Arc::new(Mutex::new(summary)) }
    }

    pub fn lock(&self) -> MutexGuard<'_, Summary> {
        self.summary.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Keeps a finished judgement until its turn comes, so that Ctrl-C does not lose it.
    pub fn hold(&self, place: usize, judgement: &Judgement) {
        let entry = Entry::of(judgement, self.format);
        self.lock().waiting.insert(place, entry);
    }
}

impl Summary {
    /// Ends the report of a run that is complete.
    pub fn write(&mut self, terminal: &mut Terminal) {
        self.is_written = true;
        let entries = &self.reported;
        match self.format {
            Format::Text => self.close_text(terminal),
            Format::Json => {
                let solutions = entries.iter().filter_map(|entry| entry.json.as_ref());
                terminal.print_json(&json::Results { results: solutions.collect() });
            }
            Format::Junit => {
                let suites = entries.iter().filter_map(|entry| entry.suite.as_ref());
                terminal.write(|out| junit::write(out, &Vec::from_iter(suites)));
            }
            Format::Csv if entries.is_empty() => terminal.write(csv::write_header),
            Format::Csv | Format::Quickfix | Format::Gradescope => {}
        }
    }

    /// Ends the report with the judgements that are finished, if there are any.
    pub fn write_interrupted(&mut self, terminal: &mut Terminal) {
        if self.is_written || self.reported.len() + self.waiting.len() == 0 {
            return;
        }
        if !self.waiting.is_empty() {
            // They have had no headlines.
            self.listing = Listing::Table;
        }
        for entry in std::mem::take(&mut self.waiting).into_values() {
            self.add(entry, terminal);
        }
        self.write(terminal);
        let finished = count(self.reported.len(), "verdict");
        terminal.warn(&format!("interrupted, so the report has only {finished}"));
    }

    /// Adds the next judgement in the order.
    pub fn add(&mut self, entry: Entry, terminal: &mut Terminal) {
        if self.format == Format::Csv {
            if self.reported.is_empty() {
                terminal.write(csv::write_header);
            }
            terminal.write(|out| csv::write_row(out, &entry.row));
        }
        for line in entry.quickfix.iter().flatten() {
            terminal.write(|out| writeln!(out, "{line}"));
        }
        self.reported.push(entry);
    }

    fn close_text(&self, terminal: &mut Terminal) {
        let rows: Vec<Row> = self.reported.iter().map(|entry| entry.row.clone()).collect();
        let elapsed = self.started.elapsed();
        let draw = match self.listing {
            Listing::Table => closing::with_table,
            Listing::Headlines(_) => closing::below_headlines,
        };
        terminal.print(|canvas| {
            if let Some(noun) = self.noun {
                draw(canvas, &rows, noun, elapsed);
            }
        });
    }
}
