//! `gridjudge test`

use super::results::Results;
use super::summary::Listing;
use super::workload::Workload;
use super::{Context, Status, candidates, watch};
use crate::diagnostic::Result;
use crate::judge::{Judge, Judgement};
use crate::language::Program;
use crate::practice::clock;
use crate::{explain, report};

/// Judge solution files, or folders of them, on the stored cases
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    gridjudge test attempt.py\n  \
    gridjudge test attempt.py --watch\n  \
    gridjudge test submissions/ --format csv > marks.csv\n  \
    gridjudge test attempt.rb --problem minesweeper --command ruby")]
pub struct Args {
    #[command(flatten)]
    pub candidates: candidates::Args,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let workload = Workload::new(&args.candidates, context)?;
    let is_single = workload.len() == 1;
    let listing = if is_single { Listing::Headlines(workload.columns()) } else { Listing::Table };
    let colour = context.global.color;
    let follow_up = |judge: &Judge, program: &Program, judgement: &mut Judgement| {
        if is_single {
            watch::announce_failure(judgement, workload.columns(), colour);
        }
        workload.shrink_with_spares(judge, program, judgement);
    };
    let mut results = Results::new(context, listing, (workload.len() > 1).then_some("solution"));
    workload.report_all(&mut results, &follow_up, &explain::describe, |_, _| {});
    let status = results.finish();
    workload.offer_next_steps(&args.candidates, None, false, context);
    if let Some(mock) = workload.mock() {
        let seconds_left = mock.seconds_left(clock::now());
        context
            .terminal
            .print_to_stderr(|canvas| report::mock::examples_only(canvas, seconds_left));
    }
    Ok(status)
}
