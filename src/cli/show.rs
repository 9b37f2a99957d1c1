//! `gridjudge show`

use std::sync::Arc;

use clap::ArgAction;

use super::options::Format;
use super::{Context, Status};
use crate::diagnostic::Result;
use crate::diagnostic::text::MAX_FILE_BYTES;
use crate::judge::Judge;
use crate::report::catalogue::{self, Reading};
use crate::report::json;

/// Read a problem
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridjudge show minesweeper\n  gridjudge show 529 --hint --hint"
)]
pub struct Args {
    /// A slug or an alias
    problem: String,
    /// Add a hint; repeat it for the next one
    #[arg(long, action = ArgAction::Count)]
    hint: u8,
    /// Add the pattern and the pitfalls
    #[arg(long)]
    pattern: bool,
    /// Add the pattern, the pitfalls and the reference solution
    #[arg(long)]
    solution: bool,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let problem = Arc::new(context.global.workspace()?.find(&args.problem)?);
    let spec = problem
        .folder
        .spec
        .as_ref()
        .map(|file| file.text(MAX_FILE_BYTES))
        .transpose()?
        .unwrap_or_default();
    let judge = Judge::bare(Arc::clone(&problem), context.judging.settings());
    let solution =
        || judge.reference_file()?.ok_or_else(|| judge.no_reference())?.text(MAX_FILE_BYTES);
    let reading = Reading {
        statement: if args.pattern || args.solution {
            spec
        } else {
            catalogue::without_spoilers(&spec)
        },
        hints: args.hint.into(),
        solution: args.solution.then(solution).transpose()?,
    };
    match context.global.format {
        Format::Text => context.terminal.print(|page| catalogue::show(page, &problem, &reading)),
        _ => context.terminal.print_json(&json::Shown::of(&problem, &reading)),
    }
    Ok(Status::Accepted)
}
