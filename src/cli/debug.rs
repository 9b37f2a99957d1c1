//! `gridjudge debug`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::candidates::{self, Code};
use super::options::Format;
use super::results::Results;
use super::summary::Listing;
use super::{Context, Status};
use crate::browser::Site;
use crate::debug::{self, Choice, Debugger, Ending};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, Result};
use crate::judge::Judgement;
use crate::language::{BuildError, Debuggable, Source};
use crate::practice::mock;
use crate::problem::{Problem, Verdict};
use crate::report::debugging;
use crate::report::text::Columns;

/// Run a file's last failing input, or one case, with no limits and the terminal attached
#[derive(clap::Args)]
#[command(
    override_usage = "gridjudge debug [OPTIONS] <FILE>",
    after_help = "Examples:\n  \
        gridjudge debug attempt.py\n  \
        gridjudge debug attempt.py --case \"largest open\"\n  \
        gridjudge debug attempt.cpp --debugger\n  \
        gridjudge debug Solution.java --export scratch"
)]
pub struct Args {
    /// A solution file. It is not contained, so run only code that you trust
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = debugger_help())]
    debugger: Option<Option<String>>,
    /// Run nothing, but write the solution and the input as a standalone program, for an IDE
    #[arg(long, value_name = "DIR", conflicts_with = "debugger")]
    export: Option<PathBuf>,
    /// The problem, if the file does not tell
    #[arg(long, value_name = "P")]
    problem: Option<String>,
    /// The language, if the file's extension does not tell
    #[arg(long, value_name = "L")]
    lang: Option<String>,
    /// Taken only to be refused with a reason.
    #[arg(long, hide = true)]
    command: Option<String>,
}

fn debugger_help() -> String {
    format!("Stop in the solution's function: under {}", Debugger::overview())
}

impl Args {
    /// The file, and the name of the debugger. In `--debugger FILE`, clap takes the file for that
    /// name.
    fn file_and_debugger(&self) -> Result<(&Path, Option<&str>)> {
        match (&self.file, self.debugger.as_ref().and_then(Option::as_deref)) {
            (Some(file), name) => Ok((file, name)),
            (None, Some(file)) => Ok((Path::new(file), None)),
            (None, None) => Err(Diagnostic::new("debug needs a solution file")
                .help("name one, as in `gridjudge debug attempt.py`")),
        }
    }
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    refuse_other_modes(args, context)?;
    let (file, debugger_name) = args.file_and_debugger()?;
    let named = candidates::Args::of_file(file.to_owned(), args.problem.clone(), args.lang.clone());
    let (source, problem) = solution(&named, context)?;
    let interface = source.fitted(&problem.interface()?).into_owned();
    let debugger = match args.debugger {
        Some(_) => Some(Debugger::choose(debugger_name, &source, &interface)?),
        None => None,
    };

    let mut settings = context.judging.settings();
    settings.examples_only = mock::running().is_some_and(|mock| mock.holds(file));
    let (judge, choice) = Choice::make(&source, &problem, settings)?;
    let subject = match choice {
        Choice::Found(subject) => subject,
        Choice::Nothing(judgement) => return nothing_to_debug(&judgement, args, context),
    };
    if let Some(folder) = &args.export {
        let heading = debugging::export_heading(&problem, &source.name, &subject);
        return match debug::export(&judge, &source, &subject, &heading, folder) {
            Ok(exported) => {
                context.terminal.print(|canvas| debugging::exported(canvas, &exported, &subject));
                Ok(Status::Accepted)
            }
            Err(build_error) => rejected(build_error, &source, &problem, context),
        };
    }
    let program = match Debuggable::build(&source, &interface, judge.settings.contained) {
        Ok(program) => program,
        Err(build_error) => return rejected(build_error, &source, &problem, context),
    };
    context.terminal.print(|canvas| {
        debugging::opening(canvas, &problem, &source.name, &subject);
        if let Some(debugger) = &debugger {
            canvas.say(debugger.primer());
        }
        canvas.gap();
    });
    let ending = debug::run(&judge, &program, &subject, debugger.as_ref())?;
    let retest = named.command_line("test", &source.name, &[], context);
    context
        .terminal
        .print(|canvas| debugging::ending(canvas, &problem, &subject, &ending, &retest));
    Ok(status_of(&ending))
}

/// Refuses the flags that other commands have, and that make no sense on a shared terminal.
fn refuse_other_modes(args: &Args, context: &Context) -> Result<()> {
    if args.command.is_some() {
        let help = "`gridjudge test --format json` gives the failing input; pipe it into the \
            command yourself";
        return Err(Diagnostic::new("debug cannot run a --command").help(help));
    }
    if context.global.format != Format::Text {
        let message = "debug shares the terminal with the solution, so it has no --format";
        return Err(Diagnostic::new(message).help("leave it out"));
    }
    Ok(())
}

/// Reports on a file that passes every case, or that cannot be run at all.
fn nothing_to_debug(judgement: &Judgement, args: &Args, context: &mut Context) -> Result<Status> {
    let status = report(judgement, context);
    if status != Status::Accepted {
        return Ok(status);
    }
    let words = "Every case passes, so there is no failure to debug. --case TEXT runs one case by \
        its name, and `gridjudge compare` looks for other failing inputs.";
    context.terminal.print(|canvas| canvas.say(words));
    if args.export.is_some() {
        return Err(Diagnostic::new("nothing was exported").help("name a case with --case"));
    }
    Ok(status)
}

fn status_of(ending: &Ending) -> Status {
    match ending {
        Ending::Judged(observed) if observed.verdict == Verdict::Accepted => Status::Accepted,
        Ending::Judged(_) => Status::Failed,
        Ending::Left => Status::Unjudged,
        Ending::Interrupted(_) => Status::Interrupted,
    }
}

/// The source file that was named, and its problem.
fn solution(named: &candidates::Args, context: &Context) -> Result<(Source, Arc<Problem>)> {
    let path = &named.paths[0];
    let page_error = || {
        Diagnostic::new(format!("{} is a page, which debug cannot run", short_path(path)))
            .help("open it in a browser, and follow the steps that `gridjudge test` reports")
    };
    if named.lang.is_none() && Site::is_named_by(path) {
        return Err(page_error());
    }
    if path.is_dir() {
        let message = format!("{} is a folder, and debug runs one file", short_path(path));
        return Err(Diagnostic::new(message).help("name a file in it"));
    }
    let candidate = named.candidates(context)?.pop().ok_or_else(page_error)?;
    if candidate.drafted.is_some() {
        for warning in candidates::warnings(std::slice::from_ref(&candidate)) {
            context.terminal.warn(&warning);
        }
    }
    match candidate.known? {
        (Code::Source(source), problem) => Ok((source, problem)),
        (Code::Page(_) | Code::Command(..), _) => Err(page_error()),
    }
}

fn report(judgement: &Judgement, context: &mut Context) -> Status {
    let mut results =
        Results::new(context, Listing::Headlines(Columns { problem: 0, solution: 1 }), None);
    results.push(judgement);
    results.finish()
}

fn rejected(
    build_error: BuildError,
    source: &Source,
    problem: &Arc<Problem>,
    context: &mut Context,
) -> Result<Status> {
    let message = match build_error {
        BuildError::Rejected(words) | BuildError::NoEntry(words) => Some(words),
        BuildError::Error(error) => return Err(error),
    };
    let blank = Judgement::new(&source.name, Some(problem));
    Ok(report(&Judgement { compile_error: message, ..blank }, context))
}
