//! `gridjudge compare`

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use clap::value_parser;

use super::docket::{Docket, Judged};
use super::results::{Listing, Results};
use super::{Context, Status, add, candidates, debug};
use crate::compare::generated::{self, DEFAULT_CASES, DEFAULT_PAGE_CASES, Plan};
use crate::compare::{explain, timing};
use crate::diagnostic::Result;
use crate::judge::{Judge, Judgement, Repeat};
use crate::language::{Program, Source};
use crate::problem::store::NewCase;
use crate::problem::{File, Verdict};

/// Judge solutions on the stored cases, then on generated inputs, then for speed
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridjudge compare attempt.py\n  gridjudge compare attempt.py --exhaustive --no-timing\n  gridjudge compare new.cpp --against old.py --seed 7 --save"
)]
pub struct Args {
    #[command(flatten)]
    pub candidates: candidates::Args,
    #[command(flatten)]
    inputs: Inputs,
    /// Take the right answers from this solution, and not from the reference
    #[arg(long, value_name = "FILE")]
    pub against: Option<PathBuf>,
    /// Keep the counterexample as a case
    #[arg(long)]
    save: bool,
    /// Leave out the speed table
    #[arg(long)]
    no_timing: bool,
}

/// Which generated inputs to run.
#[derive(clap::Args)]
pub struct Inputs {
    /// How many small inputs to generate, besides a few of the largest size
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    cases: Option<u32>,
    /// The same seed gives the same inputs
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Run every valid input up to the problem's small bound
    #[arg(long, conflicts_with = "cases")]
    exhaustive: bool,
}

impl Inputs {
    pub fn plan(&self, default_cases: usize, default_seed: impl FnOnce() -> u64) -> Plan {
        match self.exhaustive {
            true => Plan::Exhaustive,
            false => Plan::Random {
                cases: self.cases.map_or(default_cases, |n| n as usize),
                page_cases: self.cases.map_or(DEFAULT_PAGE_CASES, |n| n as usize),
                seed: self.seed.unwrap_or_else(default_seed),
            },
        }
    }
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let oracle = args.against.clone().map(File::Disk);
    let folder_page = |file: File| {
        Some(file.path().join("index.html")).filter(|page| page.is_file()).map_or(file, File::Disk)
    };
    let oracle = oracle.map(folder_page);
    oracle
        .iter()
        .filter(|file| !file.is_page())
        .try_for_each(|file| Source::read(file, None).map(drop))?;
    let mut docket = Docket::new(&args.candidates, context)?;
    (docket.oracle, docket.needs_cases) = (oracle, false);
    // Short enough to type again.
    let plan = args.inputs.plan(DEFAULT_CASES, || RandomState::new().hash_one(0) % 1_000_000);
    let jobs = docket.settings.jobs.div_ceil(docket.len().max(1));

    let mut results = Results::new(context, Listing::Headlines(docket.columns()));
    let mut timed: Vec<(&Judge, Vec<Program>)> = Vec::new();
    let go_on = |judge: &Judge, program: &Program, judgement: &mut Judgement| {
        if judgement.verdict == Verdict::Accepted
            && let Err(error) = generated::run(judge, program, plan, jobs, judgement)
        {
            judgement.broken(error);
        }
        explain(judge, program, judgement);
    };
    let recorder = docket.recorder();
    docket.judge_all(go_on, |Judged { mut judgement, built }| {
        if let Some((judge, program)) = built {
            if args.save
                && let Err(error) = save(results.context, judge, &mut judgement)
            {
                judgement.broken(error);
            }
            // How the time grows is of most interest for a solution that is too slow.
            if !args.no_timing
                && program.site.is_none()
                && matches!(judgement.verdict, Verdict::Accepted | Verdict::TimeLimit)
                && judgement.passed() + judgement.generated > 0
            {
                match timed.iter_mut().find(|(known, _)| std::ptr::eq(*known, judge)) {
                    Some((_, programs)) => programs.push(program),
                    None => timed.push((judge, vec![program])),
                }
            }
        }
        results.push(&judgement);
        results.context.warn_if_unrecorded(recorder.note(&judgement));
    });
    for (judge, programs) in &timed {
        results.push_timing(timing::measure(judge, &programs.iter().collect::<Vec<_>>(), 0));
    }
    let status = results.finish((docket.len() > 1).then_some("solution"));
    debug::invite(&docket, &args.candidates, context);
    Ok(status)
}

fn save(context: &Context, judge: &Judge, judgement: &mut Judgement) -> Result<()> {
    let Some((found, expected)) =
        judgement.counterexample.as_ref().and_then(|found| Some((found, found.expected.as_ref()?)))
    else {
        return Ok(());
    };
    let note = if let Some(case) = judge.cases.iter().find(|case| case.input == found.input) {
        format!("This input is stored already, as \"{}\".", case.name)
    } else if found.repeat != Repeat::Alone {
        "Nothing was saved, since this input passes alone.".to_owned()
    } else {
        let name = format!(
            "counterexample to {}",
            judgement.solution.rsplit('/').next().unwrap_or_default()
        );
        let case = NewCase {
            name: Some(&name),
            input: &found.input,
            expected,
            outside_constraints: false,
        };
        let (name, file) =
            add::store(context, &context.global.workspace()?, &judge.problem, &case)?;
        format!("Saved as \"{name}\" in {file}.")
    };
    judgement.notes.push(note);
    Ok(())
}
