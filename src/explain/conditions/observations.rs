//! Running a solution on inputs, to see which of them it fails.

use std::time::{Duration, Instant};

use foldhash::{HashSet, HashSetExt};

use crate::diagnostic::Result;
use crate::explain::samples::Sample;
use crate::generate::Varier;
use crate::judge::{Flow, Judge, Judgement, Runner, Session};
use crate::language::{Program, Source};
use crate::problem::Verdict;
use crate::value::random::Random;
use crate::value::{Input, Value, cells};

/// The inputs that claims are drawn from: small ones, varied ones, and some near the failing ones.
const FIRST_SMALL: usize = 300;
const FIRST_VARIED: usize = 100;
const NEAR: usize = 150;
/// So many inputs of each kind are made to refute a claim, in each of so many rounds. Those that
/// could refute it are run, and a few of the others for comparison.
const REFUTING_SMALL: usize = 500;
const REFUTING_NEAR: usize = 500;
const ROUNDS: usize = 2;
const COMPARED_ONE_IN: usize = 5;

/// No larger input than this is run, unless the counterexample is nearly as large.
const MAX_CELLS: usize = 400;
/// A crash may cost a new process, so after so many no more failures are looked for.
const MAX_CRASHES: usize = 60;
/// Nothing is run after this time. Only a slow solution gets here.
const MAX_TIME: Duration = Duration::from_secs(3);
const TIME_PER_CALL: Duration = Duration::from_millis(200);

pub struct Observation {
    pub sample: Sample,
    pub fails: bool,
    /// The answer, if it is a wrong one.
    pub actual: Option<Value>,
    pub selection: Selection,
}

/// How an input came to be run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Selection {
    /// It was drawn with no claim in mind, so it tells how usual a feature is.
    Unbiased,
    /// It is known to fail, or was chosen for or against a claim.
    Chosen,
    /// It was made from a failing input, by a change or two.
    NearFailure,
}

impl Observation {
    /// A number that inputs share if they are about as likely to fail. It is `None` for those near
    /// a failing one. The others share it if their sizes are within a factor of two.
    pub fn peer_group(&self) -> Option<u32> {
        match self.selection {
            Selection::NearFailure => None,
            Selection::Unbiased | Selection::Chosen => {
                Some(cells(&self.sample.input).max(1).ilog2())
            }
        }
    }
}

pub struct Observer<'j> {
    session: Session<'j>,
    runner: Runner<'j>,
    source: Option<&'j Source>,
    tried: HashSet<Input>,
    pub seen: Vec<Observation>,
    random: Random,
    /// The number of the next small input that has not been made.
    next_small: usize,
    max_cells: usize,
    crashes: usize,
    deadline: Instant,
}

impl<'j> Observer<'j> {
    /// Begins with what the `judgement` knows, and runs the first inputs.
    pub fn start(judge: &'j Judge, program: &'j Program, judgement: &Judgement) -> Result<Self> {
        let found = judgement.counterexample.as_ref().expect("only a failure has conditions");
        let mut runner = judge.probing_runner(program);
        runner.limits.time = runner.limits.time.min(TIME_PER_CALL);
        runner.default_stack |= found.observed.overflowed();
        runner.warm_up()?;
        let mut observer = Self {
            session: Session::new(judge),
            runner,
            source: program.source.as_ref(),
            tried: HashSet::new(),
            seen: Vec::new(),
            random: Random::new(0),
            next_small: 0,
            max_cells: MAX_CELLS.max(2 * cells(&found.input)),
            crashes: 0,
            deadline: Instant::now() + MAX_TIME,
        };
        let failed_cases = Sample::stored(judge, |at| judgement.cases[at].verdict.is_failure())?;
        let (small, large): (Vec<Sample>, Vec<Sample>) =
            failed_cases.into_iter().partition(|case| cells(&case.input) <= observer.max_cells);
        for sample in large {
            observer.seen.push(Observation {
                sample,
                fails: true,
                actual: None,
                selection: Selection::Chosen,
            });
        }
        let mut known = Sample::answered(&mut observer.session, vec![found.input.clone()])?;
        known.extend(small);
        observer.observe(known, Selection::Chosen)?;
        let first = observer.generate(FIRST_SMALL, FIRST_VARIED)?;
        observer.observe(first, Selection::Unbiased)?;
        let near = observer.near_failures(NEAR, &[])?;
        observer.observe(near, Selection::NearFailure)?;
        Ok(observer)
    }

    /// Runs fresh inputs for which `holds` is false, above all those that differ little from a failing
    /// one. `values` are worth putting into them.
    pub fn try_to_refute(
        &mut self,
        holds: &dyn Fn(&Sample) -> bool,
        values: &[Value],
    ) -> Result<()> {
        for _ in 0..ROUNDS {
            let fresh_from = self.seen.len();
            let near = self.near_failures(REFUTING_NEAR, values)?;
            let random = self.generate(REFUTING_SMALL, FIRST_VARIED)?;
            for (samples, selection) in
                [(near, Selection::NearFailure), (random, Selection::Chosen)]
            {
                let (compared, refuting): (Vec<Sample>, Vec<Sample>) =
                    samples.into_iter().partition(holds);
                self.observe(refuting, selection)?;
                if self.seen[fresh_from..].iter().any(|seen| seen.fails && !holds(&seen.sample)) {
                    return Ok(());
                }
                let share = if self.crashes > 0 { 4 * COMPARED_ONE_IN } else { COMPARED_ONE_IN };
                self.observe(compared.into_iter().step_by(share).collect(), selection)?;
            }
        }
        Ok(())
    }

    /// Runs fresh inputs that are likely to fail, each of which may refute a claim about the answers.
    pub fn find_more_failures(&mut self) -> Result<()> {
        let near = self.near_failures(REFUTING_NEAR, &[])?;
        self.observe(near, Selection::NearFailure)?;
        let random = self.generate(REFUTING_SMALL, FIRST_VARIED)?;
        self.observe(random, Selection::Chosen)
    }

    fn generate(&mut self, small: usize, varied: usize) -> Result<Vec<Sample>> {
        let numbers = self.next_small..self.next_small + small;
        self.next_small = numbers.end;
        if Instant::now() >= self.deadline {
            return Ok(Vec::new());
        }
        Sample::generated(&mut self.session, self.source, numbers, varied)
    }

    /// One change does the most to a small input, so the smallest failing ones are the models.
    fn near_failures(&mut self, count: usize, special: &[Value]) -> Result<Vec<Sample>> {
        let judge = self.session.judge;
        let mut models: Vec<&Input> =
            self.seen.iter().filter(|seen| seen.fails).map(|seen| &seen.sample.input).collect();
        models.retain(|input| cells(input) <= self.max_cells);
        models.sort_by_cached_key(|input| cells(input));
        models.truncate(models.len().div_ceil(2).max(8));
        // Large inputs are slow to make and to run, so there are fewer of them.
        let count = count.min(count * MAX_CELLS / self.max_cells + 1);
        let random = Random::new(self.random.bits());
        let mut varier = Varier { problem: &judge.problem, special, growth: 0.45, random };
        let mut inputs = Sample::near(&mut self.session, &mut varier, &models, count)?;
        inputs.retain(|input| !self.tried.contains(input));
        Sample::answered(&mut self.session, inputs)
    }

    fn observe(&mut self, mut samples: Vec<Sample>, selection: Selection) -> Result<()> {
        samples.retain(|sample| {
            cells(&sample.input) <= self.max_cells && self.tried.insert(sample.input.clone())
        });
        if Instant::now() >= self.deadline {
            return Ok(());
        }
        let inputs: Vec<&Input> = samples.iter().map(|sample| &sample.input).collect();
        let mut outcomes = Vec::new();
        let crashes_before = self.crashes;
        self.runner.run(&inputs, |at, call| {
            let fails = !samples[at].is_answered_by(&mut self.session, &call)?;
            let actual = match &call.outcome {
                Ok(reply) if fails => reply.answer().ok(),
                _ => None,
            };
            let failure = call.outcome.as_ref().err();
            // An input that runs into the short limit here might pass within the real one. It counts
            // as failing, so that no claim calls it right, and the later inputs would be as slow.
            let is_slow = failure.is_some_and(|failure| failure.verdict != Verdict::RuntimeError);
            self.crashes += usize::from(failure.is_some());
            outcomes.push((fails, actual));
            let has_crashed_enough = self.crashes - crashes_before >= MAX_CRASHES;
            Ok(Flow::stop_if(is_slow || has_crashed_enough || Instant::now() >= self.deadline))
        })?;
        for (sample, (fails, actual)) in samples.into_iter().zip(outcomes) {
            self.seen.push(Observation { sample, fails, actual, selection });
        }
        Ok(())
    }
}
