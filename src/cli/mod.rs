//! The command line: one file for each command, and what they share.

mod add;
mod candidates;
mod compare;
mod doctor;
mod list;
mod options;
mod pages;
mod play;
mod results;
mod run;
mod show;
mod start;
mod terminal;
mod test;
mod verify;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::diagnostic::Result;
use crate::sandbox;
use options::{Global, Judging};
use terminal::Terminal;

/// An offline judge for board and grid interview problems.
///
/// With no command, it runs every problem's reference solution on its cases.
#[derive(Parser)]
#[command(
    name = "gridjudge",
    version,
    max_term_width = 100,
    after_help = "Exit status: 0 all accepted, 1 a solution or a check failed, 2 could not judge, 130 interrupted."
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
    Add(add::Args),
    List(list::Args),
    Show(show::Args),
    Start(start::Args),
    Verify(verify::Args),
    Play(play::Args),
    Doctor(doctor::Args),
}

/// How a command ended. The worse of two is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Accepted = 0,
    Failed = 1,
    Unjudged = 2,
}

/// What every command gets.
struct Context {
    global: Global,
    judging: Judging,
    terminal: Terminal,
}

pub fn main() -> ExitCode {
    let Cli { command, global, judging } = Cli::parse();
    let mut context = Context { terminal: Terminal::new(&global), global, judging };
    let status = dispatch(command, &mut context).unwrap_or_else(|error| {
        context.terminal.error(&error);
        Status::Unjudged
    });
    let status = status.max(context.terminal.close());
    sandbox::finish();
    ExitCode::from(status as u8)
}

fn dispatch(command: Option<Command>, context: &mut Context) -> Result<Status> {
    sandbox::catch_interrupt()?;
    match command.unwrap_or(Command::Run(run::Args::default())) {
        Command::Run(args) => run::run(&args, context),
        Command::Test(args) => test::run(&args, context),
        Command::Compare(args) => compare::run(&args, context),
        Command::Verify(args) => verify::run(&args, context),
        Command::Add(args) => add::run(&args, context),
        Command::List(args) => list::run(&args, context),
        Command::Show(args) => show::run(&args, context),
        Command::Play(args) => play::run(&args, context),
        Command::Start(args) => start::run(&args, context),
        Command::Doctor(args) => doctor::run(&args, context),
    }
}
