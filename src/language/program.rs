//! Something that the judge can run: a built source file, a `--command` or a page.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::cache::Built;
use super::job::{Job, Runnable, TIMEOUT, build_name};
use super::spares::worker::Wanted;
use super::{
    BuildError, CrashReport, GENEROUS_STACK_MB, Language, Launch, Source, SpareDriver, spares,
};
use crate::browser::Site;
use crate::diagnostic::{Result, text};
use crate::sandbox::{Invocation, Policy, Process, Role, Scratch};
use crate::value::Interface;

/// Nothing is known of a command's language, so it gets the slowest one's allowances.
const COMMAND_TIME_FACTOR: u32 = 10;
const COMMAND_BASELINE_MB: u64 = 96;

/// The most characters that are kept of a compiler's or a runtime's words.
const MAX_MESSAGE_CHARS: usize = 8000;

/// How the judge calls a program.
#[derive(Clone)]
pub enum ProgramKind {
    /// A source file, which runs in a worker under its language's driver.
    Worker(&'static dyn Language),
    /// A page, which is played in a browser.
    Page(Arc<Site>),
    /// A `--command`, which reads its standard input.
    Command,
}

impl ProgramKind {
    /// What reports give as the language of a page.
    pub const PAGE_NAME: &str = "page";

    /// What reports give as the program's language.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Worker(language) => language.facts().name,
            Self::Page(_) => Self::PAGE_NAME,
            Self::Command => "command",
        }
    }
}

pub struct Program {
    /// What reports call it.
    pub name: String,
    pub kind: ProgramKind,
    /// The file that a worker was built from, unless the judge has altered the program.
    pub source: Option<Source>,
    pub(super) runnable: Runnable,
    pub(super) policy: Policy,
    /// The copies of its build from which spares have run it.
    pub(super) copies: Mutex<Vec<Scratch>>,
}

impl Program {
    pub fn build(
        source: &Source,
        interface: &Interface,
        contained: bool,
    ) -> Result<Self, BuildError> {
        Self::build_within(source, interface, contained, TIMEOUT)
    }

    /// Builds it within `timeout` for each step.
    pub fn build_within(
        source: &Source,
        interface: &Interface,
        contained: bool,
        timeout: Duration,
    ) -> Result<Self, BuildError> {
        let interface = &source.fitted(interface);
        let program = Self::of_job(&Job { timeout, ..Job::new(source, interface, contained) })?;
        Ok(Self { source: Some(source.clone()), ..program })
    }

    /// Builds a program that holds many edits behind switches, within `timeout` for each step. A
    /// rejection has all of the compiler's words, in which the file is called [`Source::build_name`].
    pub fn build_switched(
        source: &Source,
        interface: &Interface,
        contained: bool,
        timeout: Duration,
    ) -> Result<Self, BuildError> {
        let interface = &source.fitted(interface);
        let job = Job { switched: true, timeout, ..Job::new(source, interface, contained) };
        Ok(Self::of_runnable(&job, source.language.build(&job)?))
    }

    pub(super) fn of_job(job: &Job<'_>) -> Result<Self, BuildError> {
        let built = job.source.language.build(job);
        let runnable = built.map_err(|build_error| tidy_rejection(build_error, &job.source))?;
        Ok(Self::of_runnable(job, runnable))
    }

    fn of_runnable(job: &Job<'_>, runnable: Runnable) -> Self {
        let mut policy = Policy::new(Role::Worker, job.contained);
        policy.readable.extend(runnable.builds.iter().map(|built| built.path().to_owned()));
        policy.readable.extend_from_slice(&runnable.readable);
        Self {
            name: job.source.name.clone(),
            kind: ProgramKind::Worker(job.source.language),
            source: None,
            runnable,
            policy,
            copies: Mutex::default(),
        }
    }

    /// A page has no driver and no build: the judge plays it in a browser.
    pub fn of_page(site: Arc<Site>) -> Self {
        Self {
            name: site.name.clone(),
            kind: ProgramKind::Page(site),
            source: None,
            runnable: Runnable::fixed(Invocation::default()),
            policy: Policy::new(Role::Worker, true),
            copies: Mutex::default(),
        }
    }

    pub fn is_worker(&self) -> bool {
        matches!(self.kind, ProgramKind::Worker(_))
    }

    pub fn is_page(&self) -> bool {
        matches!(self.kind, ProgramKind::Page(_))
    }

    pub fn is_command(&self) -> bool {
        matches!(self.kind, ProgramKind::Command)
    }

    /// A worker's language. Nothing is known of a page's or a command's.
    pub fn language(&self) -> Option<&'static dyn Language> {
        match self.kind {
            ProgramKind::Worker(language) => Some(language),
            ProgramKind::Page(_) | ProgramKind::Command => None,
        }
    }

    /// What a problem's time limit is multiplied by.
    pub fn time_factor(&self) -> u32 {
        match self.kind {
            ProgramKind::Worker(language) => language.facts().time_factor,
            ProgramKind::Page(_) => 1,
            ProgramKind::Command => COMMAND_TIME_FACTOR,
        }
    }

    /// The resident size that is allowed on top of the memory limit, for the runtime itself.
    pub fn baseline_mb(&self) -> u64 {
        self.language().map_or(COMMAND_BASELINE_MB, |language| language.baseline_mb())
    }

    pub(super) fn invocation(&self, launch: Launch) -> Invocation {
        let mut invocation = (self.runnable.invocation)(launch);
        if launch.generous_stack {
            invocation = invocation.env("GRIDJUDGE_STACK_MB", GENEROUS_STACK_MB.to_string());
        }
        if launch.muted {
            invocation = Invocation { muted: true, ..invocation.env("GRIDJUDGE_MUTED", "1") };
        }
        invocation
    }

    /// Whether both were built from the same text, so that they are one and the same program.
    pub fn is_same_build(&self, other: &Self) -> bool {
        let launch = Launch::default();
        self.is_worker() && self.invocation(launch) == other.invocation(launch)
    }

    pub fn start(&self, launch: Launch) -> Result<Process> {
        let wanted = self.wanted_of_spare(launch);
        let process = match wanted.as_ref().and_then(spares::worker::take) {
            Some((process, copy)) => {
                self.copies.lock().unwrap_or_else(PoisonError::into_inner).push(copy);
                process
            }
            None => Process::start(self.invocation(launch), self.policy.clone())?,
        };
        if let Some(wanted) = &wanted {
            spares::worker::follow(wanted);
        }
        Ok(process)
    }

    /// What a spare must be like to run it. It is `None` in a language that has no spares.
    pub(super) fn wanted_of_spare(&self, launch: Launch) -> Option<Wanted<'_>> {
        let driver_folder = match self.language()?.facts().spare_driver? {
            SpareDriver::BuiltApart | SpareDriver::AlikeForAll => None,
            SpareDriver::InFolder(name) => Some(name),
        };
        Some(Wanted {
            invocation: self.invocation(launch),
            policy: &self.policy,
            build: self.runnable.builds.last()?.path(),
            driver_folder,
        })
    }

    pub fn crash_report(&self, output: &str) -> Option<CrashReport> {
        let language = self.language()?;
        let crash_report = language.crash_report(output)?;
        Some(CrashReport {
            message: language.symbolise(crash_report.message, self),
            ..crash_report
        })
    }

    /// A runtime's words with the user's own file name in them, and no path into the cache.
    pub fn tidy(&self, words: &str) -> String {
        let mut words = words.to_owned();
        let copies = self.copies.lock().unwrap_or_else(PoisonError::into_inner);
        let builds = self.runnable.builds.iter().map(Built::path);
        for folder in builds.chain(copies.iter().map(Scratch::path)) {
            words = words.replace(&format!("{}/", folder.display()), "");
        }
        match self.language() {
            Some(language) => tidy(&words, language, &self.name),
            None => text::head(words.trim_end(), MAX_MESSAGE_CHARS),
        }
    }
}

pub(super) fn tidy_rejection(build_error: BuildError, source: &Source) -> BuildError {
    build_error.reworded(|words| tidy(words, source.language, &source.name))
}

/// `words` with the user's file called `name` again, and cut to a length that a report can show.
fn tidy(words: &str, language: &dyn Language, name: &str) -> String {
    let ours = build_name(language);
    let renamed = words.replace(&format!("./{ours}"), &ours).replace(&ours, name);
    text::head(renamed.trim_end(), MAX_MESSAGE_CHARS)
}
