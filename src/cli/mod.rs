//! The command line: one file for each command, and what they share.

mod add;
mod candidates;
mod compare;
mod completions;
mod context;
mod debug;
mod doctor;
mod explain;
mod grade;
mod handout;
mod import;
mod inputs;
mod list;
mod mock;
mod new;
mod next;
mod options;
mod play;
mod progress;
mod results;
mod review;
mod run;
mod saving;
mod selection;
mod shard;
mod show;
mod start;
mod status;
mod status_line;
mod summary;
mod task;
mod terminal;
mod test;
mod verify;
mod watch;
mod workload;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::diagnostic::{Diagnostic, Result};
use crate::language::spares;
use crate::practice::clock;
use crate::sandbox;
use context::Context;
use options::{Format, Global, Judging};
use status::Status;
use terminal::Terminal;

/// An offline judge for interview problems.
///
/// With no command, it runs every problem's reference solution on its cases.
#[derive(Parser)]
#[command(
    name = "gridjudge",
    version,
    max_term_width = 100,
    after_help = "Exit status: 0 all accepted, 1 a solution or a check failed, 2 could not judge, \
        130 interrupted."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    global: Global,
    #[command(flatten)]
    judging: Judging,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    Test(test::Args),
    Compare(compare::Args),
    Explain(explain::Args),
    Debug(debug::Args),
    Add(add::Args),
    #[command(args = Judging::hidden_flags())]
    List(list::Args),
    #[command(args = Judging::hidden_flags())]
    Show(show::Args),
    #[command(args = Judging::hidden_flags())]
    Start(start::Args),
    Next(next::Args),
    #[command(args = Judging::hidden_flags())]
    Review(review::Args),
    Mock(mock::Args),
    #[command(args = Judging::hidden_flags())]
    Progress(progress::Args),
    #[command(args = Judging::hidden_flags())]
    New(new::Args),
    Import(import::Args),
    Verify(verify::Args),
    Grade(grade::Args),
    Handout(handout::Args),
    #[command(args = Judging::hidden_flags())]
    Play(play::Args),
    Doctor(doctor::Args),
    #[command(args = Judging::hidden_flags())]
    Completions(completions::Args),
}

pub fn main() -> ExitCode {
    let Cli { command, global, judging } = Cli::parse();
    let mut context = Context { terminal: Terminal::new(global.color), global, judging };
    let command = command.unwrap_or(Command::Run(run::Args::default()));
    let status = perform(&command, &mut context).unwrap_or_else(|error| {
        context.terminal.error(&error);
        Status::Unjudged
    });
    let status = status.max(context.terminal.close());
    spares::dismiss();
    sandbox::finish();
    ExitCode::from(status as u8)
}

fn perform(command: &Command, context: &mut Context) -> Result<Status> {
    sandbox::catch_interrupt()?;
    clock::check()?;
    // The pane does the watching, and runs the user's own command line at each save.
    context.judging.watch &= !status_line::is_in_pane();
    if context.global.format == Format::Quickfix {
        status_line::keep_to_terminal();
    }
    refuse_flags_of_others(command, context)?;
    watch::wait_for_save(command.subject().as_ref(), context)?;
    match command.solutions() {
        Some(paths) if context.judging.watch => {
            if context.global.format == Format::Text && context.terminal.is_interactive() {
                watch::in_pane(paths, command.subject(), context)
            } else {
                Ok(watch::repeat(&paths, command.subject(), context, |context| {
                    dispatch(command, context)
                }))
            }
        }
        _ => dispatch(command, context),
    }
}

/// Refuses a `--watch` or a `--format` that only other commands take.
fn refuse_flags_of_others(command: &Command, context: &Context) -> Result<()> {
    const JUDGING_COMMANDS: &str = "run, test, compare and explain";
    let judges = command.solutions().is_some();
    let grades = matches!(command, Command::Grade(_));
    if context.judging.watch && !judges && !matches!(command, Command::Next(_)) {
        return Err(
            Diagnostic::new(format!("--watch is for {JUDGING_COMMANDS}")).help("leave it out")
        );
    }
    let takers = match context.global.format {
        Format::Gradescope if !grades => "grade",
        Format::Csv if !judges && !grades => JUDGING_COMMANDS,
        Format::Junit | Format::Quickfix if !judges => JUDGING_COMMANDS,
        _ => return Ok(()),
    };
    Err(Diagnostic::new(format!("this --format is for {takers}")).help("use text or json"))
}

impl Command {
    /// The one file that it judges, if that is what it does.
    fn subject(&self) -> Option<watch::Subject> {
        match self {
            Self::Test(args) => {
                let subject = watch::Subject::of(&args.candidates, None)?;
                Some(watch::Subject { needs_generated_inputs: true, ..subject })
            }
            Self::Compare(args) => watch::Subject::of(&args.candidates, args.against.clone()),
            Self::Explain(args) => watch::Subject::of(&args.candidates, args.against.clone()),
            _ => None,
        }
    }

    /// The paths that it judges, if it is one of those that report on solutions.
    fn solutions(&self) -> Option<Vec<PathBuf>> {
        match self {
            Self::Run(_) => Some(Vec::new()),
            Self::Test(args) => Some(args.candidates.paths.clone()),
            Self::Compare(args) => {
                Some(args.candidates.paths.iter().chain(&args.against).cloned().collect())
            }
            Self::Explain(args) => {
                Some(args.candidates.paths.iter().chain(&args.against).cloned().collect())
            }
            _ => None,
        }
    }
}

fn dispatch(command: &Command, context: &mut Context) -> Result<Status> {
    match command {
        Command::Completions(args) => completions::run(args, context),
        Command::New(args) => new::run(args, context),
        Command::Import(args) => import::run(args, context),
        Command::Run(args) => run::run(args, context),
        Command::Test(args) => test::run(args, context),
        Command::Compare(args) => {
            mock::wait("`compare`", &args.candidates.paths)?;
            compare::run(args, context)
        }
        Command::Explain(args) => {
            mock::wait("`explain`", &args.candidates.paths)?;
            explain::run(args, context)
        }
        Command::Debug(args) => debug::run(args, context),
        Command::Verify(args) => verify::run(args, context),
        Command::Grade(args) => grade::run(args, context),
        Command::Handout(args) => handout::run(args, context),
        Command::Add(args) => add::run(args, context),
        Command::List(args) => list::run(args, context),
        Command::Show(args) => show::run(args, context),
        Command::Play(args) => play::run(args, context),
        Command::Doctor(args) => doctor::run(args, context),
        Command::Start(args) => start::run(args, context),
        Command::Next(args) => next::run(args, context),
        Command::Review(args) => review::run(args, context),
        Command::Mock(args) => mock::run(args, context),
        Command::Progress(args) => progress::run(args, context),
    }
}
