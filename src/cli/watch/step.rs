//! One run of a command for the pane.

use std::ffi::OsString;
use std::io;
use std::sync::mpsc::TryRecvError;
use std::time::{Duration, Instant};

use clap::ColorChoice;

use super::ready::AHEAD_VARIABLE;
use super::view::is_headline;
use crate::cli::Status;
use crate::cli::status_line::{self, PANE_MARK, PANE_VARIABLE};
use crate::cli::terminal::Terminal;
use crate::diagnostic::Result;
use crate::judge::{Judgement, STILL_BUILDING};
use crate::report::text::{self, Columns};
use crate::sandbox::OwnCommand;

/// A line that starts with this is part of a verdict that comes ahead of its report. No line of a
/// report can.
const ANNOUNCEMENT_MARK: char = '\x07';

/// How often the output of a step is looked at: at first, and once it has run for a while.
const SHORTEST_PAUSE: Duration = Duration::from_millis(1);
const LONGEST_PAUSE: Duration = Duration::from_millis(5);

/// In a command that the pane runs, tells it of a failure that is still to be explained.
pub fn announce_failure(judgement: &Judgement, columns: Columns, colour: ColorChoice) {
    // Where a problem was drafted from a file, the draft may yet turn out to be at fault.
    let is_drafted = judgement.problem.as_ref().is_some_and(|problem| problem.is_drafted());
    if !status_line::is_in_pane() || judgement.counterexample.is_none() || is_drafted {
        return;
    }
    let mut terminal = Terminal::new(colour);
    let lines = terminal.render(|canvas| text::verdict(canvas, judgement, columns));
    terminal.write(|out| lines.iter().try_for_each(|it| writeln!(out, "{ANNOUNCEMENT_MARK}{it}")));
}

/// A run that has been started ahead of a save, and waits for it.
pub struct Ahead {
    command: OwnCommand,
    columns: usize,
}

impl Ahead {
    pub fn start(arguments: &[OsString]) -> Result<Self> {
        let columns = status_line::width(io::stdout());
        let mut variables = variables_for(columns);
        variables.push((AHEAD_VARIABLE, "1".to_owned()));
        Ok(Self { command: OwnCommand::start(arguments, &variables)?, columns })
    }

    /// Whether the terminal is still as wide as the run has been told.
    pub fn fits_terminal(&self) -> bool {
        self.columns == status_line::width(io::stdout())
    }

    /// Has it judge now. It is `None` if it is no longer fit for that.
    pub fn go_on(mut self) -> Option<Step> {
        let is_going = self.fits_terminal() && self.command.go_on();
        is_going.then(|| Step::of(Purpose::Judge, self.command))
    }
}

fn variables_for(columns: usize) -> Vec<(&'static str, String)> {
    vec![(PANE_VARIABLE, "1".to_owned()), ("COLUMNS", columns.to_string())]
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Judge,
    Generate,
    Explain,
    Fix,
    ShowStatement,
    Submit,
    ShowMockResult,
}

impl Purpose {
    fn activity(self) -> &'static str {
        match self {
            Self::Judge => "Judging…",
            Self::Generate => "Trying generated inputs…",
            Self::Explain => "Looking for the faulty line…",
            Self::Fix => "Looking for the fix…",
            Self::ShowStatement => "Reading the problem…",
            Self::Submit => "Submitting…",
            Self::ShowMockResult => "The time is up. Explaining…",
        }
    }
}

pub struct Step {
    pub purpose: Purpose,
    /// What the command has printed so far.
    pub lines: Vec<String>,
    /// The verdict, if it has come ahead of the report.
    pub announcement: Vec<String>,
    /// What it is doing now.
    pub activity: String,
    started: Instant,
    is_past_build: bool,
    command: OwnCommand,
}

impl Step {
    pub fn start(purpose: Purpose, arguments: &[OsString]) -> Result<Self> {
        let variables = variables_for(status_line::width(io::stdout()));
        let mut command = OwnCommand::start(arguments, &variables)?;
        command.go_on();
        Ok(Self::of(purpose, command))
    }

    fn of(purpose: Purpose, command: OwnCommand) -> Self {
        Self {
            purpose,
            lines: Vec::new(),
            announcement: Vec::new(),
            started: Instant::now(),
            activity: purpose.activity().to_owned(),
            is_past_build: false,
            command,
        }
    }

    /// What there is to show of it so far.
    pub fn report(&self) -> &[String] {
        let has_verdict = self.lines.iter().any(|line| is_headline(line));
        if has_verdict || self.announcement.is_empty() { &self.lines } else { &self.announcement }
    }

    /// How long its output may be left unread.
    pub fn pause(&self) -> Duration {
        (self.started.elapsed() / 100).clamp(SHORTEST_PAUSE, LONGEST_PAUSE)
    }

    /// Takes in what has been printed since the last call. Returns the status once it has ended.
    pub fn poll(&mut self) -> Option<Status> {
        loop {
            match self.command.lines.try_recv() {
                Ok(line) => self.take(line),
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => break,
            }
        }
        let code = self.command.end();
        if code.is_none() {
            // With no output, the verdict on the save before would stay on the screen.
            self.lines.push("The judge was ended by a signal before it had finished.".to_owned());
        }
        Some(match code {
            Some(0) => Status::Accepted,
            Some(1) => Status::Failed,
            _ => Status::Unjudged,
        })
    }

    fn take(&mut self, line: String) {
        if let Some(verdict) = line.strip_prefix(ANNOUNCEMENT_MARK) {
            return self.announcement.push(verdict.to_owned());
        }
        match line.strip_prefix(PANE_MARK) {
            Some(activity) => {
                self.is_past_build = !activity.contains(STILL_BUILDING);
                self.activity = activity.to_owned();
            }
            None => {
                self.is_past_build = true;
                self.lines.push(line);
            }
        }
    }

    /// Whether a save may end it. A build is left to finish, since the next one starts from what it
    /// keeps, and a submission must not be lost.
    pub fn gives_way(&self) -> bool {
        match self.purpose {
            Purpose::Judge => self.is_past_build,
            Purpose::Submit | Purpose::ShowMockResult => false,
            _ => true,
        }
    }
}
