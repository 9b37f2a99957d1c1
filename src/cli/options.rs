//! The flags that several commands take. They may stand before or after the command.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, Args, ColorChoice, Command, ValueEnum, value_parser};

use super::status_line;
use crate::diagnostic::Result;
use crate::judge::Settings;
use crate::problem::{ProblemLimits, Workspace};
use crate::report::NextCommands;
use crate::sandbox;

#[derive(Args)]
#[command(next_help_heading = "General")]
pub struct Global {
    /// The workspace [default: the nearest folder with problems/, at or above this one]
    #[arg(long, global = true, value_name = "DIR")]
    pub root: Option<PathBuf>,
    /// The form of the report; junit, csv and quickfix are for run, test, compare and explain,
    /// and csv and gradescope for grade
    #[arg(long, global = true, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    /// When to use colour; NO_COLOR is honoured
    #[arg(long, global = true, value_enum, value_name = "WHEN", default_value_t)]
    pub color: ColorChoice,
    /// Keep this out of your history, as when the file is someone else's; GRIDJUDGE_NO_HISTORY=1
    /// does so for every command
    #[arg(long, global = true)]
    no_history: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Junit,
    Csv,
    Quickfix,
    Gradescope,
}

impl Global {
    pub fn workspace(&self) -> Result<Workspace> {
        Workspace::open(self.root.as_deref())
    }

    pub fn keeps_history(&self) -> bool {
        let variable = std::env::var_os("GRIDJUDGE_NO_HISTORY").unwrap_or_default();
        !self.no_history && (variable.is_empty() || variable == "0")
    }

    /// These flags again, for a command that this one runs.
    pub fn arguments(&self) -> Vec<OsString> {
        let mut words = vec![format!("--color={}", self.color).into()];
        if let Some(root) = &self.root {
            words.extend(["--root".into(), root.into()]);
        }
        words.extend(self.no_history.then(|| "--no-history".into()));
        words
    }

    /// For offering commands that work in the same workspace.
    pub fn steps(&self) -> NextCommands {
        NextCommands::new(self.root.as_deref())
    }
}

#[derive(Args)]
#[command(next_help_heading = "Judging")]
pub struct Judging {
    /// How many things to run at once [default: the number of cores, and at most 4 for `run`]
    #[arg(long, short, global = true, value_name = "N")]
    #[arg(value_parser = value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,
    /// Only the cases whose name holds TEXT
    #[arg(long, global = true, value_name = "TEXT")]
    case: Option<String>,
    /// CPU time per case, as given, with no factor for the language
    #[arg(long, global = true, value_name = "MS")]
    #[arg(value_parser = value_parser!(u64).range(1..=ProblemLimits::MAX_TIME_MS))]
    time_limit: Option<u64>,
    /// Memory per case, beyond what the runtime itself needs
    #[arg(long, global = true, value_name = "MB")]
    #[arg(value_parser = value_parser!(u64).range(1..=ProblemLimits::MAX_MEMORY_MB))]
    memory_limit: Option<u64>,
    /// Go on with a solution's other cases after it has hit a limit
    #[arg(long, global = true)]
    keep_going: bool,
    /// Start a new process for every case
    #[arg(long, global = true)]
    isolate: bool,
    /// Keep the runtime's own stack size, so that deep recursion is a runtime error
    #[arg(long, global = true)]
    default_stack: bool,
    /// Do not contain solutions and compilers; the limits still hold
    #[arg(long, global = true)]
    pub no_sandbox: bool,
    /// Run again whenever a solution or a case is saved
    #[arg(long, global = true)]
    pub watch: bool,
}

impl Judging {
    /// These flags for a command that judges nothing. It accepts them, and its help leaves them out.
    pub fn hidden_flags() -> Vec<Arg> {
        let flags = Self::augment_args(Command::new("flags"));
        flags.get_arguments().map(|flag| flag.clone().hide(true)).collect()
    }

    /// Whether the user chose the number of jobs.
    pub fn names_jobs(&self) -> bool {
        self.jobs.is_some()
    }

    /// These flags again, for a command that this one runs.
    pub fn arguments(&self) -> Vec<OsString> {
        let switch = |is_set: bool, flag: &str| is_set.then(|| flag.to_owned());
        let words = [
            self.jobs.map(|jobs| format!("--jobs={jobs}")),
            self.case.as_ref().map(|text| format!("--case={text}")),
            self.time_limit.map(|ms| format!("--time-limit={ms}")),
            self.memory_limit.map(|mb| format!("--memory-limit={mb}")),
            switch(self.keep_going, "--keep-going"),
            switch(self.isolate, "--isolate"),
            switch(self.default_stack, "--default-stack"),
            switch(self.no_sandbox, "--no-sandbox"),
        ];
        words.into_iter().flatten().map(OsString::from).collect()
    }

    /// Whether the user has chosen cases or limits of their own.
    pub fn changes_terms(&self) -> bool {
        self.case.is_some() || self.time_limit.is_some() || self.memory_limit.is_some()
    }

    pub fn settings(&self) -> Settings {
        Settings {
            explores: false,
            time_limit: self.time_limit.map(Duration::from_millis),
            memory_limit_mb: self.memory_limit,
            case_filter: self.case.clone(),
            examples_only: false,
            keep_going: self.keep_going,
            max_overruns_in_a_row: None,
            isolate: self.isolate,
            contained: !self.no_sandbox,
            default_stack: self.default_stack,
            jobs: sandbox::jobs_within_file_limit(self.jobs.map_or_else(cores, Into::into)),
            status: status_line::show,
        }
    }
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, Into::into)
}
