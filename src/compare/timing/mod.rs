//! Time and memory at growing sizes, and how fast the time grows.

pub mod growth;

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::diagnostic::Result;
use crate::generate::{Generator, Size};
use crate::judge::{Flow, Judge, Runner, Session};
use crate::language::Program;
use crate::problem::Problem;
use crate::value::Input;
use growth::{Growth, LEAST_LINEAR, Sample, TRUSTWORTHY};

const MAX_SIZES: usize = 7;
/// Each input is run up to this many times, while there is time, and its best counts.
const MAX_ROUNDS: usize = 8;
const TIME_FOR_ROUNDS: Duration = Duration::from_millis(750);
/// So many rounds are run however busy the machine is.
const ASSURED_ROUNDS: usize = 3;
/// A call that takes this long is warm for most of its time, and one run of it is enough.
const LONG: Duration = Duration::from_millis(100);

/// One problem's speed table.
pub struct Timing {
    pub problem: Arc<Problem>,
    pub sizes: Vec<TimedSize>,
    /// One for each solution, after the reference's if there is one.
    pub series: Vec<Series>,
    pub has_reference: bool,
    /// Whether the first series is an oracle's, which stands in for the reference.
    pub has_oracle: bool,
}

pub struct TimedSize {
    /// The size in words.
    pub label: String,
    pub cells: usize,
}

pub struct Series {
    pub name: String,
    /// One for each size, until one where it failed.
    pub points: Vec<Point>,
    pub growth: Growth,
    /// Why the figures are weak, where they are.
    pub caveats: Vec<Weakness>,
}

/// A reason to doubt a series' figures.
#[derive(Debug, Clone, Copy)]
pub enum Weakness {
    /// The ratio sets two languages against each other. `None` stands for a `--command`.
    OtherLanguage {
        own: Option<&'static str>,
        reference: Option<&'static str>,
    },
    IncludesStartUp,
    TooShort,
    Noisy,
}

#[derive(Debug, Clone, Copy)]
pub struct Point {
    /// The slowest of the inputs of one size.
    pub time: Duration,
    pub memory_kb: u64,
    /// The second best run of that input.
    second_best: Duration,
}

impl Timing {
    pub fn reference(&self) -> Option<&Series> {
        self.series.first().filter(|_| self.has_reference)
    }

    pub fn solutions(&self) -> &[Series] {
        &self.series[usize::from(self.has_reference)..]
    }

    /// A series' time at size `at` over the reference's.
    pub fn ratio(&self, series: &Series, at: usize) -> Option<f64> {
        let own = series.points.get(at)?.time;
        let reference = self.reference()?.points.get(at)?.time;
        (!reference.is_zero()).then(|| own.as_secs_f64() / reference.as_secs_f64())
    }
}

/// The inputs of one size.
struct SizeGroup {
    label: String,
    cells: usize,
    inputs: Vec<Input>,
}

/// What is known of a program at one size.
struct Runs {
    /// For each input, the time of each of its runs.
    times: Vec<Vec<Duration>>,
    memory_kb: u64,
}

/// Measures the reference and the candidates, one at a time, on the same inputs.
pub fn measure(judge: &Judge, candidates: &[Program], seed: u64) -> Result<Timing> {
    let reference = judge.reference()?;
    let groups = inputs_by_size(judge, seed)?;
    let mut series = Vec::new();
    for program in reference.into_iter().chain(candidates) {
        let points = points(judge, program, &groups)?;
        series.push(Series {
            name: program.name.clone(),
            growth: growth(program, &groups, &points),
            caveats: caveats(&points, program, reference.unwrap_or(program)),
            points,
        });
    }
    let sizes = groups
        .into_iter()
        .map(|SizeGroup { label, cells, .. }| TimedSize { label, cells })
        .collect();
    Ok(Timing {
        problem: Arc::clone(&judge.problem),
        sizes,
        series,
        has_reference: reference.is_some(),
        has_oracle: judge.has_oracle(),
    })
}

fn inputs_by_size(judge: &Judge, seed: u64) -> Result<Vec<SizeGroup>> {
    let problem = &judge.problem;
    let mut session = Session::for_timing(judge);
    let generator = Generator::new(problem, seed);
    let mut groups: Vec<SizeGroup> = Vec::new();
    for size in growing_sizes(problem, &generator) {
        let inputs = generator.at_size(size, &mut session)?.inputs;
        let Some(largest) = inputs.iter().max_by_key(|input| Size::of(problem, input)) else {
            continue;
        };
        let cells = match Size::of(problem, largest).cells {
            0 => size,
            cells => cells,
        };
        if groups.last().is_none_or(|last| last.cells < cells) {
            groups.push(SizeGroup { label: problem.size_of(largest), cells, inputs });
        }
    }
    Ok(groups)
}

/// Sizes that have about four times the cells of the one before, up to the largest.
fn growing_sizes(problem: &Problem, generator: &Generator<'_>) -> Vec<usize> {
    let is_flat = problem.inputs.iter().all(|param| param.ty.depth() < 2);
    let step = if is_flat && generator.largest > 1000 { 4 } else { 2 };
    let mut size = generator.largest;
    let mut sizes = vec![size];
    while size > 2 && !generator.fixed_shape && sizes.len() < MAX_SIZES {
        size = size.div_ceil(step);
        sizes.push(size);
    }
    sizes.reverse();
    sizes
}

/// One point for each size, until one at which the program fails, as it does past a limit.
///
/// All sizes take turns in one process. So a runtime that compiles as it goes has seen the largest
/// input by the second round, and runs the same code at every size from then on.
fn points(judge: &Judge, program: &Program, groups: &[SizeGroup]) -> Result<Vec<Point>> {
    let mut runner = judge.runner(program);
    runner.probing = true;
    let mut all: Vec<Runs> = Vec::new();
    for group in groups {
        (judge.settings.status)(&format!("{}: timing at {}", program.name, group.label));
        let mut runs = Runs { times: vec![Vec::new(); group.inputs.len()], memory_kb: 0 };
        if !runs.add_round(&mut runner, &group.inputs)? {
            break;
        }
        runs.memory_kb = runner.peak_kb();
        all.push(runs);
    }
    let started = Instant::now();
    for round in 1..MAX_ROUNDS {
        if round >= ASSURED_ROUNDS && started.elapsed() > TIME_FOR_ROUNDS {
            break;
        }
        for (runs, group) in all.iter_mut().zip(groups) {
            if runs.point().time < LONG {
                runs.add_round(&mut runner, &group.inputs)?;
            }
        }
    }
    Ok(all.iter().map(Runs::point).collect())
}

impl Runs {
    /// Runs each input once more, and says whether all of them were answered.
    fn add_round(&mut self, runner: &mut Runner<'_>, inputs: &[Input]) -> Result<bool> {
        let mut answered = true;
        runner.run(inputs, |at, call| {
            answered = call.outcome.is_ok();
            if answered {
                self.times[at].push(call.time);
                self.times[at].sort();
            }
            Ok(Flow::stop_if(!answered))
        })?;
        Ok(answered)
    }

    /// The figures of the slowest input. Each input must have been run.
    fn point(&self) -> Point {
        let slowest = self.times.iter().max_by_key(|times| times[0]).expect("a size has inputs");
        let second_best = *slowest.get(1).unwrap_or(&slowest[0]);
        Point { time: slowest[0], memory_kb: self.memory_kb, second_best }
    }
}

fn growth(program: &Program, groups: &[SizeGroup], points: &[Point]) -> Growth {
    let sample = |(group, point): (&SizeGroup, &Point)| Sample {
        cells: group.cells,
        best: point.time,
        second_best: point.second_best,
    };
    let samples: Vec<Sample> = groups.iter().zip(points).map(sample).collect();
    let growth = Growth::of(&samples);
    // A command's start-up can hide any growth.
    let looks_flat = growth.exponent().is_some_and(|exponent| exponent < LEAST_LINEAR);
    if !program.is_worker() && looks_flat { Growth::TooQuick } else { growth }
}

fn caveats(points: &[Point], program: &Program, reference: &Program) -> Vec<Weakness> {
    let title = |program: &Program| program.language().map(|language| language.facts().title);
    let mut caveats = Vec::new();
    if title(program) != title(reference) {
        caveats.push(Weakness::OtherLanguage { own: title(program), reference: title(reference) });
    }
    if !program.is_worker() {
        caveats.push(Weakness::IncludesStartUp);
    } else if let Some(last) = points.last() {
        if last.time < TRUSTWORTHY {
            caveats.push(Weakness::TooShort);
        } else if last.second_best > last.time.mul_f64(1.3) {
            caveats.push(Weakness::Noisy);
        }
    }
    caveats
}
