//! `gridjudge add`

use std::io::{self, IsTerminal};
use std::sync::Arc;

use super::options::Format;
use super::{Context, Status};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{MAX_FILE_BYTES, decode, read_bounded};
use crate::judge::{Judge, Session};
use crate::problem::store::NewCase;
use crate::problem::{Problem, paste};
use crate::report::{Page, json, notices};
use crate::value::{Fault, Input, Value};

/// Store a case, pasted or typed
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    gridjudge add minesweeper --input 'board = [[\"E\",\"M\"]] click = [0,0]'\n  \
    gridjudge add minesweeper --name 'a corner' --input 'EE/EM [0,0]' --expected '1E/EM'\n  \
    gridjudge add valid-sudoku < puzzle.txt")]
pub struct Args {
    /// A slug or an alias
    problem: String,
    /// The input, and the answer too if you like [default: standard input]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    input: Option<String>,
    /// What the case probes
    #[arg(long)]
    name: Option<String>,
    /// The answer [default: the reference's]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    expected: Option<String>,
    /// Store the answer even if the reference disagrees with it
    #[arg(long)]
    force: bool,
    /// Store an input that breaks the constraints or the rules
    #[arg(long)]
    outside_constraints: bool,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let problem = Arc::new(context.global.workspace()?.find(&args.problem)?);
    let (input, given) = read(args, &problem, context)?;
    let judge = Judge::bare(Arc::clone(&problem), context.judging.settings());
    let mut session = Session::new(&judge);
    let meant = "if this input is meant, pass --outside-constraints";
    if !args.outside_constraints {
        let explain = |(at, fault): (usize, Fault)| {
            fault.about(&problem.inputs[at].name).help(format!("{}; {meant}", fault.help))
        };
        problem.check(&input).map_err(explain)?;
        if session.valid_each(&[&input])? != [true] {
            return Err(Diagnostic::new(judge.rules_refusal()).help(meant));
        }
    }
    let from_reference = given.is_none();
    let expected = match given {
        None => session.answer(&input)?,
        Some(given) if args.force || judge.reference()?.is_none() => given,
        Some(given) => {
            let answer = session.answer(&input)?;
            if !session.accepts(&input, Some(&answer), &given)? {
                let explain =
                    |page: &mut Page| notices::disputed(page, &problem, &input, &answer, &given);
                match context.global.format {
                    Format::Text => context.terminal.print(explain),
                    _ => context.terminal.aside(explain),
                }
                return Ok(Status::Failed);
            }
            given
        }
    };
    let case = NewCase {
        name: args.name.as_deref(),
        input: &input,
        expected: &expected,
        outside_constraints: args.outside_constraints,
    };
    let (name, file) = context.store_case(&problem, &case)?;
    let json = serde_json::json!({
        "problem": problem.slug(),
        "name": name,
        "file": file,
        "expected": json::Answer(&problem, &expected),
    });
    context.report(&json, |page| {
        notices::added(page, &problem, &case, (&name, &file), from_reference)
    });
    Ok(Status::Accepted)
}

fn read(args: &Args, problem: &Problem, context: &Context) -> Result<(Input, Option<Value>)> {
    let bytes = match &args.input {
        Some(text) => text.clone().into_bytes(),
        None => {
            if io::stdin().is_terminal() {
                context
                    .terminal
                    .aside(|page| page.say("Paste the case, then press Ctrl-D on an empty line."));
            }
            read_bounded(io::stdin(), "the input", MAX_FILE_BYTES)?
        }
    };
    let pasted = paste::parse(problem, &decode(&bytes, "the input")?)
        .map_err(|fault| fault.about("the input"))?;
    let input = problem
        .read_input(pasted.input)
        .map_err(|(at, fault)| fault.about(&problem.inputs[at].name))?;
    let typed =
        |written| problem.read_answer(&input, written).map_err(|fault| fault.about("the answer"));
    let flagged = args.expected.as_deref().map(paste::parse_answer);
    let answer = flagged.or(pasted.answer).map(typed).transpose()?;
    Ok((input, answer))
}
