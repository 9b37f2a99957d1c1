//! `gridjudge add`

use std::collections::BTreeSet;
use std::sync::Arc;

use super::context::StoredCases;
use super::options::Format;
use super::{Context, Status};
use crate::diagnostic::text::head;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::decode;
use crate::judge::{Judge, Session};
use crate::problem::Problem;
use crate::problem::paste::{self, Pasted};
use crate::problem::store::NewCase;
use crate::report::{Canvas, json, notices};
use crate::value::{Input, InputFault, Value};

/// Store a case or several, pasted or typed
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    gridjudge add minesweeper --input 'board = [[\"E\",\"M\"]] click = [0,0]'\n  \
    gridjudge add minesweeper --name 'a corner' --input 'EE/EM [0,0]' --expected '1E/EM'\n  \
    gridjudge add valid-sudoku < puzzle.txt\n  \
    gridjudge add flood-fill < testcases.txt")]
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

/// A pasted case with its types, which meets the constraints.
struct Given {
    input: Input,
    answer: Option<Value>,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let problem = Arc::new(context.global.workspace()?.find(&args.problem)?);
    let pasted = read(args, &problem, context)?;
    for note in renamings(&problem, &pasted) {
        context.terminal.print_to_stderr(|canvas| canvas.say(&note));
    }
    let total = pasted.len();

    let judge = Judge::bare(Arc::clone(&problem), context.judging.settings());
    let mut session = Session::new(&judge);
    let mut given = Vec::new();
    for (at, case) in pasted.into_iter().enumerate() {
        let case = check(args, case, &judge, &mut session);
        given.push(case.map_err(|error| about_case(error, at, total))?);
    }

    let Some(answers) = answers(args, &given, &judge, &mut session, context)? else {
        return Ok(Status::Failed);
    };
    store(args, &problem, &given, &answers, context)?;
    Ok(Status::Accepted)
}

/// Says which case an `error` is about, if there are several.
fn about_case(error: Diagnostic, at: usize, total: usize) -> Diagnostic {
    if total == 1 {
        return error;
    }
    error.context(format!("nothing was stored: case {} of {total}", at + 1))
}

/// The answer to store for each case. It is `None` if the reference disagrees with one that was
/// given, and that has then been reported.
fn answers(
    args: &Args,
    given: &[Given],
    judge: &Judge,
    session: &mut Session<'_>,
    context: &mut Context,
) -> Result<Option<Vec<Value>>> {
    let total = given.len();
    let is_trusted = args.force || judge.reference()?.is_none();
    let mut answers = Vec::new();
    for (at, Given { input, answer }) in given.iter().enumerate() {
        let mut ask_reference =
            || session.answer(input).map_err(|error| about_case(error, at, total));
        let Some(answer) = answer else {
            answers.push(ask_reference()?);
            continue;
        };
        if !is_trusted {
            let right = ask_reference()?;
            if !session.accepts(input, Some(&right), answer)? {
                let explain = |canvas: &mut Canvas| {
                    notices::disputed(canvas, &judge.problem, (at, total), input, &right, answer);
                };
                match context.global.format {
                    Format::Text => context.terminal.print(explain),
                    _ => context.terminal.print_to_stderr(explain),
                }
                return Ok(None);
            }
        }
        answers.push(answer.clone());
    }
    Ok(Some(answers))
}

fn read(args: &Args, problem: &Problem, context: &Context) -> Result<Vec<Pasted>> {
    let text = match &args.input {
        Some(text) => decode(text.as_bytes(), "the input")?,
        None => context.read_paste("the case", "the input")?,
    };
    let pasted = paste::parse_all(problem, &text).map_err(|fault| fault.about("the input"))?;
    if args.expected.is_some() && pasted.len() > 1 {
        let message = format!("--expected is one answer, but there are {} cases", pasted.len());
        return Err(Diagnostic::new(message).help("write each answer after its input"));
    }
    Ok(pasted)
}

/// A note for each unknown name that was taken for a parameter.
fn renamings(problem: &Problem, pasted: &[Pasted]) -> BTreeSet<String> {
    let renamed = pasted.iter().filter_map(|case| case.renamed.as_ref());
    let note = |renamed: &paste::Renamed| {
        let written = head(&renamed.written, 40);
        let name = &problem.inputs[renamed.param].name;
        format!("Read `{written}` as `{name}`, the parameter in its place.")
    };
    renamed.map(note).collect()
}

/// Gives a case its types, and checks its input against the constraints and the rules.
fn check(args: &Args, pasted: Pasted, judge: &Judge, session: &mut Session<'_>) -> Result<Given> {
    let problem = &judge.problem;
    let input = problem.read_input(pasted.input).map_err(|fault| fault.about(&problem.inputs))?;
    let typed =
        |written| problem.read_answer(&input, written).map_err(|fault| fault.about("the answer"));
    let flagged = args.expected.as_deref().map(paste::parse_answer);
    let answer = flagged.or(pasted.answer).map(typed).transpose()?;
    if !args.outside_constraints {
        let meant = "if this input is meant, pass --outside-constraints";
        let explain = |refusal: InputFault| {
            refusal.about(&problem.inputs).help(format!("{}; {meant}", refusal.fault.help))
        };
        problem.check(&input).map_err(explain)?;
        if session.valid_each(&[&input])? != [true] {
            return Err(Diagnostic::new(judge.rules_refusal()).help(meant));
        }
    }
    Ok(Given { input, answer })
}

/// Stores the `given` cases with their `answers`, and reports them.
fn store(
    args: &Args,
    problem: &Problem,
    given: &[Given],
    answers: &[Value],
    context: &mut Context,
) -> Result<()> {
    let mut cases = Vec::new();
    for (case, expected) in given.iter().zip(answers) {
        cases.push(NewCase {
            name: args.name.as_deref(),
            input: &case.input,
            expected,
            outside_constraints: args.outside_constraints,
        });
    }
    let StoredCases { names, file } = context.store_cases(problem, &cases)?;
    let entry = |(name, expected)| {
        let expected = json::Answer(problem, expected);
        serde_json::json!({ "name": name, "expected": expected })
    };
    let json = serde_json::json!({
        "problem": problem.slug(),
        "name": names[0],
        "file": file,
        "expected": json::Answer(problem, &answers[0]),
        "cases": names.iter().zip(answers).map(entry).collect::<Vec<_>>(),
    });
    context.report(&json, |canvas| {
        for (at, case) in cases.iter().enumerate() {
            if at > 0 {
                canvas.margin = 0;
                canvas.gap();
            }
            let from_reference = given[at].answer.is_none();
            notices::added(canvas, problem, case, (&names[at], &file), from_reference);
        }
    });
    Ok(())
}
