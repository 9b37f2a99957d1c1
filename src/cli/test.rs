//! `gridjudge test`

use super::candidates::{self, Docket};
use super::results::{Results, warn_of_gaps};
use super::{Context, Status};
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
    let docket = Docket::new(&args.candidates, context.global.workspace()?, &settings, None)?;
    warn_of_gaps(context, &settings);
    let mut results = Results::new(context, docket.columns());
    let work = |(): &mut (), at: usize| docket.judge(at, |_, _, _| Ok(()));
    schedule::in_order(
        docket.len(),
        settings.jobs,
        || (),
        work,
        |judgement| {
            results.push(judgement);
            Flow::Go
        },
    );
    Ok(results.finish((docket.len() > 1).then_some("solution")))
}
