//! For a solution that is only slow: how its time grows, and the line on which that is spent.

use std::time::{Duration, Instant};

use super::tester::{Allowance, Outcome};
use super::variants::with_variants;
use crate::diagnostic::Result;
use crate::edit::{Counter, StatementId, Structure};
use crate::generate::{Generator, Size};
use crate::judge::{Evidence, Flow, Judge, Judgement, Location, Runner, Session, Timed};
use crate::language::{Program, Source};
use crate::problem::Verdict;
use crate::value::Input;

/// The failing input is watched for this long.
const PROFILE_TIME: Duration = Duration::from_millis(400);
const BUDGET: Duration = Duration::from_secs(20);

/// Inputs grow until a call takes this long, and no call may take longer than the second.
const LONG_ENOUGH: Duration = Duration::from_millis(40);
const MAX_CALL: Duration = Duration::from_millis(400);
/// Growth is measured from a call that takes at least this long, over at least this factor in time.
const MEASURABLE: Duration = Duration::from_micros(200);
const MIN_FACTOR: u32 = 8;

pub fn measure(judge: &Judge, program: &Program, judgement: &mut Judgement) -> Result<()> {
    (judge.settings.status)(&format!("{}: measuring where its time goes", program.name));
    judgement.growth = growth(judge, program)?;
    if let Some(source) = &program.source
        && let Some(found) = &judgement.counterexample
    {
        judgement.location = hottest_line(judge, source, &found.input)?;
    }
    Ok(())
}

fn hottest_line(judge: &Judge, source: &Source, input: &Input) -> Result<Option<Location>> {
    let Some(file) = Structure::of(source) else { return Ok(None) };
    let runs = with_variants(judge, &file, &[], Instant::now() + BUDGET, |tester| {
        tester.count_unchecked(&[(input, Allowance::Time(PROFILE_TIME))], |_| Flow::Go)
    })?;
    // A call that ended early has not shown what makes it slow.
    let Some(times) =
        runs.and_then(|mut runs| runs.pop()).filter(|times| times.outcome == Outcome::OutOfSteps)
    else {
        return Ok(None);
    };
    let time_in = |statement: StatementId| {
        times.of(Counter::Start(statement)) + times.of(Counter::Round(statement))
    };
    let time_on = |line: usize| -> u64 {
        file.statements().filter(|&statement| file.line_of(statement) == line).map(time_in).sum()
    };
    let Some(line) = file
        .statements()
        .map(|statement| file.line_of(statement))
        .max_by_key(|&line| time_on(line))
    else {
        return Ok(None);
    };
    let share = time_on(line) as f64 / times.total().max(1) as f64;
    Ok(Some(Location::of_line(&source.name, &source.text, line, Evidence::Hottest { share })))
}

/// Times ever larger inputs, and returns two sizes that lie far enough apart to show the growth.
fn growth(judge: &Judge, program: &Program) -> Result<Option<[Timed; 2]>> {
    let problem = &judge.problem;
    let generator = Generator::new(problem, 0);
    if generator.fixed_shape || !program.is_worker() {
        return Ok(None);
    }
    let mut session = Session::for_timing(judge);
    let mut runner = judge.probing_runner(program);
    runner.limits.time = MAX_CALL;
    let mut points: Vec<Timed> = Vec::new();
    let mut size = 1;
    while size < generator.largest && points.last().is_none_or(|last| last.time < LONG_ENOUGH) {
        size = (size + size.div_ceil(4)).min(generator.largest);
        let inputs = generator.at_size(size, &mut session)?.inputs;
        let Some(largest) = inputs.iter().max_by_key(|input| Size::of(problem, input)) else {
            continue;
        };
        let Some(time) = slowest(&mut runner, &inputs)? else { break };
        let cells = Size::of(problem, largest).cells.max(size);
        let is_cut_off = time >= MAX_CALL;
        points.push(Timed { size: problem.size_of(largest), cells, time, is_cut_off });
    }
    let Some(last) = points.pop() else { return Ok(None) };
    let is_start = |point: &Timed| {
        let is_measurable = point.time >= MEASURABLE || last.is_cut_off;
        is_measurable && point.time * MIN_FACTOR <= last.time && point.cells < last.cells
    };
    Ok(points.into_iter().rfind(is_start).map(|first| [first, last]))
}

/// The time of the slowest of `inputs`, at its best of two runs. There is none if one crashes.
fn slowest(runner: &mut Runner<'_>, inputs: &[Input]) -> Result<Option<Duration>> {
    let mut slowest = Duration::ZERO;
    for input in inputs {
        let mut best = Duration::MAX;
        for _ in 0..2 {
            let call = runner.call(input)?;
            if let Err(failure) = call.outcome {
                return Ok((failure.verdict == Verdict::TimeLimit).then_some(MAX_CALL));
            }
            best = best.min(call.time);
        }
        slowest = slowest.max(best);
    }
    Ok(Some(slowest))
}
