//! `gridjudge compare`

use std::path::PathBuf;

use super::candidates::Code;
use super::inputs::Inputs;
use super::results::Results;
use super::summary::Listing;
use super::workload::{self, Workload};
use super::{Context, Status, candidates, saving};
use crate::compare::generated::{self, DEFAULT_CASES};
use crate::compare::saved::SavedCases;
use crate::compare::timing;
use crate::diagnostic::Result;
use crate::explain;
use crate::judge::{Judge, Judgement};
use crate::language::Program;
use crate::problem::Verdict;
use crate::value::random::fresh_seed;

/// More solutions than this get several speed tables, since each holds files open while it is timed.
const MAX_IN_SPEED_TABLE: usize = 16;

/// Judge solutions on the stored cases, then on generated inputs, then for speed
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    gridjudge compare attempt.py\n  \
    gridjudge compare attempt.py --exhaustive --no-timing\n  \
    gridjudge compare new.cpp --against old.py --seed 7 --save")]
pub struct Args {
    #[command(flatten)]
    pub candidates: candidates::Args,
    #[command(flatten)]
    inputs: Inputs,
    /// Take the right answers from this solution, and not from the reference
    #[arg(long, value_name = "FILE")]
    pub against: Option<PathBuf>,
    /// Keep the counterexample as a case, unless a stored one catches the solution already
    #[arg(long)]
    save: bool,
    /// Leave out the speed table
    #[arg(long)]
    no_timing: bool,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let oracle = args.against.as_deref().map(workload::oracle).transpose()?;
    let mut workload = Workload::new(&args.candidates, context)?;
    workload.oracle = oracle;
    workload.needs_cases = false;
    workload.settings.explores = true;
    let plan = args.inputs.plan(DEFAULT_CASES, fresh_seed);
    let jobs = workload.jobs_for_each();

    let noun = (workload.len() > 1).then_some("solution");
    let mut results = Results::new(context, Listing::Headlines(workload.columns()), noun);
    let follow_up = |judge: &Judge, program: &Program, judgement: &mut Judgement| {
        generated::run_if_faultless(judge, program, plan, jobs, judgement);
        workload.shrink_with_spares(judge, program, judgement);
    };
    let mut speed_tables = SpeedTables::default();
    let mut saved = SavedCases::default();
    workload.report_all(&mut results, &follow_up, &explain::describe, |context, judged| {
        let Some((judge, code)) = judged.built else { return };
        if args.save
            && let Err(error) =
                saving::save(&mut saved, context, judge, code, &mut judged.judgement)
        {
            judged.judgement.errors.push(error);
        }
        if !args.no_timing && is_worth_timing(judge, &judged.judgement) {
            speed_tables.add(judge, code);
        }
    });
    speed_tables.measure(&mut results);
    let status = results.finish();
    workload.offer_next_steps(&args.candidates, args.against.as_deref(), false, context);
    Ok(status)
}

/// A solution that is too slow is timed too, since how its time grows is then of most interest.
fn is_worth_timing(judge: &Judge, judgement: &Judgement) -> bool {
    let is_right = matches!(judgement.verdict(), Verdict::Accepted | Verdict::TimeLimit);
    let has_run = judgement.passed() + judgement.generated > 0;
    is_right && has_run && !judge.problem.kind.is_page()
}

/// The solutions that are to be timed once all have been judged, by their problems' judges.
#[derive(Default)]
struct SpeedTables<'w> {
    by_judge: Vec<(&'w Judge, Vec<&'w Code>)>,
}

impl<'w> SpeedTables<'w> {
    fn add(&mut self, judge: &'w Judge, code: &'w Code) {
        match self.by_judge.iter_mut().find(|(known, _)| std::ptr::eq(*known, judge)) {
            Some((_, codes)) => codes.push(code),
            None => self.by_judge.push((judge, vec![code])),
        }
    }

    fn measure(&self, results: &mut Results<'_>) {
        for (judge, codes) in &self.by_judge {
            for group in codes.chunks(MAX_IN_SPEED_TABLE) {
                let programs: Result<Vec<Program>> =
                    group.iter().map(|code| workload::build(judge, code)).collect();
                let timing = programs.and_then(|programs| timing::measure(judge, &programs, 0));
                results.push_timing(timing);
            }
        }
    }
}
