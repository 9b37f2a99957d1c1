//! `gridjudge import`

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::options::Format;
use super::terminal::Terminal;
use super::{Context, Status, status_line};
use crate::diagnostic::text::grouped;
use crate::diagnostic::{Diagnostic, Result};
use crate::import::{self, Entry, Found, Outcome, Plan};
use crate::judge::{Flow, schedule};
use crate::report::NextCommands;
use crate::report::import::Summary;
use crate::sandbox::{self, Protection};

/// Import problems from a checkout of openleetcode
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    gridjudge import ../openleetcode\n  \
    gridjudge import ../openleetcode/tests/1-500 ../openleetcode/tests/501-1000/977.*")]
pub struct Args {
    /// The checkout, or folders within it
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
}

/// What has been done so far. Whoever takes it out, at the end or after Ctrl-C, reports it.
#[derive(Clone)]
struct SharedSummary(Arc<Mutex<Option<Summary>>>);

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    require_containment(context)?;
    let workspace = context.global.workspace()?;
    let root = workspace.home()?;
    let Plan { wanted, settled } = Plan::of(&args.paths, &workspace)?;
    if !wanted.is_empty() {
        import::check_machine(&root)?;
    }
    let shared = SharedSummary::new(Summary { entries: settled, unfinished: wanted.len() });
    report_on_interrupt(shared.clone(), context);

    let settings = context.judging.settings();
    let time = settings.time_limit.unwrap_or(import::DEFAULT_TIME);
    let total = grouped(wanted.len());
    let work = |(at, found): (usize, &Found)| {
        status_line::show(&format!("importing {} of {total}", grouped(at + 1)));
        import::import(found, &root, time, |entry| shared.record(entry));
    };
    schedule::in_order(wanted.iter().enumerate(), settings.jobs, work, |()| Flow::Go);

    let Some(summary) = shared.take() else { return Ok(Status::Interrupted) };
    let outcomes = || summary.entries.iter().map(|entry| &entry.outcome);
    if outcomes().any(|outcome| matches!(outcome, Outcome::Imported(_))) {
        context.note_new_workspace(&workspace, &root);
    }
    report(&summary, context.global.format, context.global.steps(), &mut context.terminal);
    let has_failed = outcomes().all(|outcome| matches!(outcome, Outcome::Refused { .. }));
    Ok(if has_failed { Status::Failed } else { Status::Accepted })
}

/// A checkout holds thousands of programs that nobody here has read.
fn require_containment(context: &Context) -> Result<()> {
    let refusal = "imported code runs only contained";
    if context.judging.no_sandbox {
        return Err(Diagnostic::new(refusal).help("leave out --no-sandbox"));
    }
    let protection = Protection::detect();
    if protection.landlock.is_none() && !protection.seccomp {
        let error = Diagnostic::new(format!("{refusal}, and this system cannot contain it"));
        return Err(error.help("import on Linux, and copy problems/ and solutions/ from there"));
    }
    context.warn_of_gaps();
    Ok(())
}

fn report_on_interrupt(shared: SharedSummary, context: &Context) {
    let format = context.global.format;
    let colour = context.global.color;
    let steps = context.global.steps();
    sandbox::on_interrupt(move || {
        if let Some(summary) = shared.take() {
            report(&summary, format, steps, &mut Terminal::new(colour));
        }
    });
}

fn report(summary: &Summary, format: Format, steps: NextCommands, terminal: &mut Terminal) {
    match format {
        Format::Text => terminal.print(|canvas| summary.draw(canvas, steps)),
        _ => terminal.print_json(&summary.json()),
    }
}

impl SharedSummary {
    fn new(summary: Summary) -> Self {
        Self(Arc::new(Mutex::new(Some(summary))))
    }

    fn lock(&self) -> MutexGuard<'_, Option<Summary>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn record(&self, entry: Entry) {
        if let Some(summary) = self.lock().as_mut() {
            summary.entries.push(entry);
            summary.unfinished -= 1;
        }
    }

    fn take(&self) -> Option<Summary> {
        let mut summary = self.lock().take()?;
        summary.entries.sort_by_key(|entry| entry.number);
        Some(summary)
    }
}
