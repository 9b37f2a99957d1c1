//! `gridjudge compare`

use std::path::{Path, PathBuf};

use super::docket::{Docket, Judged};
use super::inputs::Inputs;
use super::results::{Listing, Results};
use super::{Context, Status, candidates};
use crate::compare::generated::{self, DEFAULT_CASES};
use crate::compare::{explain, timing};
use crate::diagnostic::Result;
use crate::judge::{Judge, Judgement, Repeat};
use crate::language::{Program, Source};
use crate::problem::store::NewCase;
use crate::problem::{File, Verdict};
use crate::value::random::fresh_seed;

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
    /// Keep the counterexample as a case
    #[arg(long)]
    save: bool,
    /// Leave out the speed table
    #[arg(long)]
    no_timing: bool,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Status> {
    let oracle = args.against.as_deref().map(oracle).transpose()?;
    let mut docket = Docket::new(&args.candidates, context)?;
    (docket.oracle, docket.needs_cases) = (oracle, false);
    let plan = args.inputs.plan(DEFAULT_CASES, fresh_seed);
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
    docket.invite_to_debug(&args.candidates, context);
    Ok(status)
}

/// The solution that `--against` names: a file, or a page's folder.
fn oracle(path: &Path) -> Result<File> {
    let index = path.join("index.html");
    let file = File::Disk(if index.is_file() { index } else { path.to_owned() });
    if !file.is_page() {
        Source::read(&file, None)?;
    }
    Ok(file)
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
        let (name, file) = context.store_case(&judge.problem, &case)?;
        format!("Saved as \"{name}\" in {file}.")
    };
    judgement.notes.push(note);
    Ok(())
}
