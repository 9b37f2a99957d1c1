//! `gridjudge test`

use super::candidates::{self, Docket, Judged};
use super::results::{Results, warn_of_gaps};
use super::{Context, Status};
use crate::compare::explain;
use crate::diagnostic::Result;
use crate::judge::{Flow, schedule};

/// Judge solution files, or folders of them, on the stored cases
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridjudge test attempt.py\n  gridjudge test submissions/ --format json\n  gridjudge test attempt.rb --problem minesweeper --command ruby"
)]
pub struct Args {
    #[command(flatten)]
    candidates: candidates::Args,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let settings = context.judging.settings();
    let docket = Docket::new(&args.candidates, &context.global.workspace()?, &settings)?;
    warn_of_gaps(context, &settings);
    let mut results = Results::new(context, docket.columns());
    let work = |at: usize| {
        let Judged { mut judgement, built } = docket.judge(at);
        built.iter().for_each(|(judge, program)| explain(judge, program, &mut judgement));
        judgement
    };
    schedule::in_order(0..docket.len(), settings.jobs, work, |judgement| {
        results.push(judgement);
        Flow::Go
    });
    Ok(results.finish((docket.len() > 1).then_some("solution")))
}
