//! Running a solution against the reference on inputs that nobody wrote down.
//!
//! Inputs go in fixed chunks, each to fresh workers. That bounds what a C solution can leak, and
//! makes the result the same at any number of jobs.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, SyncSender};
use std::time::{Duration, Instant};

use crate::diagnostic::text::{count, grouped};
use crate::diagnostic::{Diagnostic, Result};
use crate::edit::constants_of;
use crate::generate::enumerate::{self, Scope, Sink};
use crate::generate::{Domain, Generator, MAX_WALKED_CELLS, Material, estimate};
use crate::judge::{
    Counterexample, Flow, InputName, Judge, Judgement, Mismatch, Origin, Session, Warning, schedule,
};
use crate::language::{Program, Source};
use crate::problem::{Case, Constraints, Problem, Rules};
use crate::value::{Input, Param};

pub const DEFAULT_CASES: usize = 10_000;
/// A page takes about as long over one input as a function does over thousands.
pub const DEFAULT_PAGE_CASES: usize = 40;
const RANDOM_CHUNK: usize = 2500;
/// Past the usual number of inputs, chunks are larger, which saves starting workers.
const LATE_CHUNK: usize = 5000;
/// One in so many inputs is a varied one, up to a chunk of them.
const VARIED_ONE_IN: usize = 4;
const LISTED_CHUNK: usize = 8192;
/// The most inputs, valid or not, that an exhaustive run will set out to make.
const MAX_LISTED: f64 = 2e9;
/// The most values that one parameter may take where the rules prune the listing.
const MAX_VALUES_WHEN_PRUNED: u64 = 1000;
/// How long a run goes on before the user hears of it.
const QUIET: Duration = Duration::from_millis(500);

#[derive(Debug, Clone, Copy)]
pub enum Plan {
    /// So many small and varied inputs, and a few of the largest size.
    Random { cases: usize, page_cases: usize, seed: u64 },
    /// Every valid input within the problem's small bound.
    Exhaustive,
}

enum Chunk {
    Small(Range<usize>),
    Varied(usize),
    Large,
    Listed(Vec<Input>),
}

/// A chunk's place in the order. Only the first failure is reported, so the chunks after one that
/// has failed are given up.
#[derive(Clone, Copy)]
struct Turn<'a> {
    number: usize,
    first_failed: &'a AtomicUsize,
}

impl Turn<'_> {
    fn is_wanted(self) -> bool {
        self.number <= self.first_failed.load(Ordering::Relaxed)
    }

    fn fail(self) {
        self.first_failed.fetch_min(self.number, Ordering::Relaxed);
    }
}

/// What came of one chunk.
#[derive(Default)]
struct ChunkResult {
    /// How many inputs were run, the failing one included.
    count: usize,
    memory_kb: Option<u64>,
    warnings: Vec<Warning>,
    failure: Option<Counterexample>,
}

impl ChunkResult {
    fn add_to(self, judgement: &mut Judgement) {
        judgement.generated += self.count;
        judgement.memory_kb = judgement.memory_kb.max(self.memory_kb);
        judgement.warn(self.warnings);
        if let Some(failure) = self.failure {
            judgement.record_failure(failure);
        }
    }
}

/// Runs the plan on a solution that has passed so far. What goes wrong is an error of the judgement.
pub fn run_if_faultless(
    judge: &Judge,
    program: &Program,
    plan: Plan,
    jobs: usize,
    judgement: &mut Judgement,
) {
    if judgement.is_faultless()
        && let Err(error) = run(judge, program, plan, jobs, judgement)
    {
        judgement.errors.push(error);
    }
}

/// What varied inputs for the solution in `source` are made from.
pub fn material(judge: &Judge, source: Option<&Source>) -> Result<Material> {
    let is_start = |case: &&Case| !case.outside_constraints && case.cells() <= MAX_WALKED_CELLS;
    Ok(Material {
        constants: source.map(constants_of).unwrap_or_default(),
        starts: judge.cases.iter().filter(is_start).map(Case::input).collect(),
        may_change: judge.may_change_inputs()?,
    })
}

/// Runs the plan, and records in `judgement` how far it got and the first failure.
pub fn run(
    judge: &Judge,
    program: &Program,
    plan: Plan,
    jobs: usize,
    judgement: &mut Judgement,
) -> Result<()> {
    let problem = &judge.problem;
    if !judge.may_make_inputs()? {
        return Err(judge.no_reference());
    }
    if judge.reference()?.is_none() && !judge.checks_alone()? {
        judgement.relaxed = true;
        judgement.warn([Warning::AnswersNotChecked]);
    }
    let (cases, seed) = match plan {
        Plan::Exhaustive => {
            return run_listed(judge, program, small_bound(problem)?, jobs, judgement);
        }
        Plan::Random { page_cases, seed, .. } if problem.kind.is_page() => (page_cases, seed),
        Plan::Random { cases, seed, .. } => (cases, seed),
    };
    judgement.seed = Some(seed);
    // Where a few numbers are the whole input, each is run once and not a thousand times.
    if problem.takes_only_scalars() && estimate(problem, &problem.constraints) <= cases as f64 {
        return run_listed(judge, program, &problem.constraints, jobs, judgement);
    }
    let varied = if problem.kind.is_page() { 0 } else { RANDOM_CHUNK.min(cases / VARIED_ONE_IN) };
    let chunks = small_chunks(cases - varied).map(Chunk::Small);
    let chunks = chunks.chain((varied > 0).then_some(Chunk::Varied(varied))).chain([Chunk::Large]);
    run_chunks(judge, program, seed, chunks, jobs, judgement)?;
    let valid = judgement.generated;
    if judgement.verdict().is_failure() || valid >= cases {
        return Ok(());
    }
    if valid == 0 {
        let wanted = grouped(cases);
        let message = format!("{}: only 0 generated inputs of {wanted} valid", problem.slug());
        let help = "write a `generate` in the problem's rules that makes valid inputs";
        return Err(Diagnostic::new(message).help(help));
    }
    judgement.warn([Warning::FewValidInputs { valid, wanted: cases }]);
    Ok(())
}

/// The numbers of so many `inputs`, in chunks.
fn small_chunks(inputs: usize) -> impl Iterator<Item = Range<usize>> {
    let split = |all: Range<usize>, size: usize| {
        all.clone().step_by(size).map(move |start| start..all.end.min(start + size))
    };
    split(0..inputs.min(DEFAULT_CASES), RANDOM_CHUNK)
        .chain(split(DEFAULT_CASES..inputs, LATE_CHUNK))
}

/// The constraints of an exhaustive run, if there are few enough inputs within them.
fn small_bound(problem: &Problem) -> Result<&Constraints> {
    let small = problem.exhaustive.as_ref();
    let constraints = small.map_or(&problem.constraints, |small| &small.constraints);
    let has_few_values = |param: &Param| {
        let constraint = constraints.of(&param.name);
        if constraint.pointer().is_some() {
            return true;
        }
        let domain = Domain::of(&param.ty, constraint);
        !domain.partial && domain.len() <= MAX_VALUES_WHEN_PRUNED
    };
    // The estimate is far too high where the rules cut off every list with an invalid prefix.
    let is_pruned = small.is_some_and(|small| small.prefix_closed);
    let is_pruned_enough = is_pruned && problem.kind.all_params().all(has_few_values);
    if is_pruned_enough || estimate(problem, constraints) <= MAX_LISTED {
        return Ok(constraints);
    }
    Err(Diagnostic::new(format!("{} has too many inputs to try them all", problem.slug())).help(
        "give smaller bounds under [exhaustive] in its problem.toml, such as `input.board = \
            { rows = [1, 3], cols = [1, 3] }`",
    ))
}

/// Collects listed inputs into chunks for the threads that run them.
struct Chunker<'j> {
    session: Session<'j>,
    pending: Vec<Input>,
    chunks: SyncSender<Chunk>,
}

impl Sink for Chunker<'_> {
    fn rules(&mut self) -> &mut dyn Rules {
        &mut self.session
    }

    fn take(&mut self, inputs: Vec<Input>, _: bool) -> Result<ControlFlow<()>> {
        self.pending.extend(inputs);
        if self.pending.len() < LISTED_CHUNK {
            return Ok(ControlFlow::Continue(()));
        }
        let chunk = Chunk::Listed(std::mem::take(&mut self.pending));
        // Sending fails once a failure has been found, and then no more inputs are wanted.
        match self.chunks.send(chunk) {
            Ok(()) => Ok(ControlFlow::Continue(())),
            Err(_) => Ok(ControlFlow::Break(())),
        }
    }
}

/// Runs every valid input within `constraints`. One thread lists them while the others run them.
fn run_listed(
    judge: &Judge,
    program: &Program,
    constraints: &Constraints,
    jobs: usize,
    judgement: &mut Judgement,
) -> Result<()> {
    let (chunks, queue) = mpsc::sync_channel(0);
    let is_complete = std::thread::scope(|scope| {
        let lister = scope.spawn(move || {
            let all = Scope {
                problem: &judge.problem,
                constraints,
                below: (usize::MAX, 0),
                most_values: u64::MAX,
                few: 0,
                batch: 1024,
            };
            let mut chunker = Chunker { session: Session::new(judge), pending: Vec::new(), chunks };
            let is_complete = enumerate::each(&all, &mut chunker);
            let _ = chunker.chunks.send(Chunk::Listed(chunker.pending));
            is_complete
        });
        run_chunks(judge, program, 0, queue.into_iter(), jobs, judgement)?;
        lister.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })?;
    if !is_complete && !judgement.verdict().is_failure() {
        judgement.warn([Warning::IncompleteListing]);
    }
    Ok(())
}

fn run_chunks(
    judge: &Judge,
    program: &Program,
    seed: u64,
    chunks: impl Iterator<Item = Chunk> + Send,
    jobs: usize,
    judgement: &mut Judgement,
) -> Result<()> {
    let started = Instant::now();
    let can_check = judge.reference()?.is_some() || judge.checks_alone()?;
    let progress = if can_check { "agree" } else { "ran, with their answers unchecked" };
    let mut outcome = Ok(());
    let first_failed = AtomicUsize::new(usize::MAX);
    let turns = (0..).map(|number| Turn { number, first_failed: &first_failed });
    let chunks = chunks.zip(turns).take_while(|(_, turn)| turn.is_wanted());
    let work = |(chunk, turn)| run_chunk(judge, program, seed, chunk, turn);
    schedule::in_order(chunks, jobs, work, |result| {
        match result {
            Ok(result) => result.add_to(judgement),
            Err(error) => outcome = Err(error),
        }
        if started.elapsed() > QUIET {
            let inputs = count(judgement.generated, "generated input");
            (judge.settings.status)(&format!("{}: {inputs} {progress}", program.name));
        }
        Flow::stop_if(outcome.is_err() || judgement.verdict().is_failure())
    });
    judge.note_refusal(judgement, Some(program));
    outcome
}

/// Runs one chunk in a fresh worker, up to its first failure, for as long as it is wanted.
fn run_chunk(
    judge: &Judge,
    program: &Program,
    seed: u64,
    chunk: Chunk,
    turn: Turn<'_>,
) -> Result<ChunkResult> {
    let mut session = Session::new(judge);
    let generator = Generator::new(&judge.problem, seed);
    let inputs = match chunk {
        Chunk::Small(numbers) => generator.small(numbers, &mut session)?.inputs,
        Chunk::Varied(count) => {
            generator.varied(count, &material(judge, program.source.as_ref())?, &mut session)?
        }
        Chunk::Large => generator.large(&mut session)?.inputs,
        Chunk::Listed(inputs) => inputs,
    };
    let size_of = |at: usize| judge.problem.size_of(&inputs[at]);
    let mut runner = judge.runner(program);
    runner.on_slow = Box::new(|at| {
        let name = &program.name;
        let size = size_of(at);
        (judge.settings.status)(&format!("{name}: still running a generated input ({size})"));
    });
    let mut result = ChunkResult::default();
    result.warnings.extend(session.too_slow_at().map(|size| Warning::ReferenceTooSlow { size }));
    let mut first_mismatch = None;
    session.run_beside_reference(&mut runner, &inputs, |at, call, mismatch| {
        result.count += 1;
        let input_name = || InputName::Generated { size: size_of(at) };
        result.warnings.extend(Warning::about_call(call, program, input_name));
        first_mismatch = mismatch;
        Flow::stop_if(first_mismatch.is_some() || !turn.is_wanted())
    })?;
    result.memory_kb = runner.measured_peak_kb();
    drop(runner);
    if let Some(Mismatch { expected, observed }) = first_mismatch
        && turn.is_wanted()
    {
        turn.fail();
        let at = result.count - 1;
        let input = inputs[at].clone();
        let failure = Counterexample::new(input, expected, observed, Origin::Generated);
        result.failure = Some(session.confirm(program, &inputs[..at], failure)?);
    }
    Ok(result)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_small_input_is_in_exactly_one_chunk() {
        for inputs in [0, 1, 2500, 7500, 9999, 10_000, 10_001, 15_000, 23_456] {
            assert!(small_chunks(inputs).flatten().eq(0..inputs), "{inputs}");
            assert!(small_chunks(inputs).all(|chunk| !chunk.is_empty()), "{inputs}");
        }
    }
}
