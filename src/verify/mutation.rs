//! Measuring a problem's cases by small edits to its reference. An edit that passes every case, and is
//! wrong on some other input, stands for a slip that a student could get away with.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use crate::diagnostic::text::grouped;
use crate::diagnostic::{Diagnostic, Result};
use crate::edit::{Cost, Edit, Structure, propose};
use crate::explain::{Allowance, Outcome, Sample, Tester, Trial, batches, with_variants};
use crate::judge::{Flow, Judge, Session, schedule};
use crate::language::Source;
use crate::problem::Rules;
use crate::shrink::{self, Predicate};
use crate::value::{Input, cells};

/// The stored cases of up to so many cells come first, and no larger generated input is run.
const SMALL_CELLS: usize = 600;
/// A generated input is left out if the reference takes more steps than this on it.
const MAX_STEPS: u64 = 200_000;
const MAX_STEPS_ON_CASE: u64 = 500_000_000;
/// An edit may take so many times the reference's steps, and so many more.
const STEPS_FACTOR: u64 = 20;
const STEPS_BESIDES: u64 = 20_000;
/// One that has used them up gets this many times as many, before it is taken to be endless.
const ENDLESS_FACTOR: u64 = 100;
/// Each edit is run on so many inputs at a time, up to its first failure.
const CHUNK: usize = 100;
/// The measure must be the same on every machine, so only a runaway is stopped.
const BUDGET: Duration = Duration::from_secs(3600);

pub struct Mutation {
    /// The reference's name.
    pub file: String,
    /// How many edits were run.
    pub edits: usize,
    pub survivors: Vec<Survivor>,
    /// A few small inputs that together catch every survivor.
    pub cases: Vec<Sample>,
}

/// An edit that is wrong, and passes the stored cases.
pub struct Survivor {
    pub line: usize,
    /// Whether it puts the statement on that line elsewhere.
    pub is_move: bool,
    /// The reference with the edit made, and without it.
    pub edited: String,
    pub original: String,
    /// The place, among the new cases, of one that catches it.
    pub case: usize,
}

/// An input, and the steps that an edit gets for it.
struct Test {
    sample: Sample,
    steps: u64,
}

struct Tests {
    small_cases: Vec<Test>,
    generated: Vec<Test>,
    large_cases: Vec<Test>,
}

/// Runs each edit on the stored cases, and those that pass on so many generated `inputs`.
pub fn mutate(judge: &Judge, inputs: usize, jobs: usize) -> Result<Mutation> {
    let source = Source::read(judge.reference_file()?.ok_or_else(|| judge.no_reference())?, None)?;
    let unfit = || cannot_edit(&source);
    let file =
        Structure::with_params(&source, judge.problem.kind.all_params()).ok_or_else(unfit)?;
    let deadline = Instant::now() + BUDGET;
    let tests =
        with_variants(judge, &file, &[], deadline, |tester| Tests::new(judge, tester, inputs))?
            .ok_or_else(unfit)?;
    let mut edits = propose(&file, &|_| true, &[], Cost::Small);
    edits.retain(|edit| !edit.is_insertion() && file.lines_of(edit).len() == 1);

    let mut mutation =
        Mutation { file: source.name.clone(), edits: 0, survivors: Vec::new(), cases: Vec::new() };
    let mut wrong: Vec<(&Edit, &Test)> = Vec::new();
    let mut outcome = Ok(());
    let work = |batch| run_batch(judge, &file, batch, &tests, deadline);
    schedule::in_order(batches(&file, &edits, jobs).into_iter(), jobs, work, |result| {
        match result {
            Ok((count, found)) => {
                mutation.edits += count;
                wrong.extend(found);
            }
            Err(error) => outcome = Err(error),
        }
        (judge.settings.status)(&format!("{}: {} edits run", source.name, grouped(mutation.edits)));
        Flow::stop_if(outcome.is_err())
    });
    outcome?;
    let witnesses: Vec<&Test> = wrong.iter().map(|&(_, test)| test).collect();
    for batch in batches(&file, wrong.iter().map(|&(edit, _)| edit), 1) {
        with_variants(judge, &file, &batch, deadline, |tester| {
            mutation.cover(tester, &file, &batch, &witnesses)
        })?
        .ok_or_else(unfit)?;
    }
    mutation.survivors.sort_by_key(|survivor| survivor.line);
    Ok(mutation)
}

fn cannot_edit(source: &Source) -> Diagnostic {
    Diagnostic::new(format!("{} cannot be edited", source.name))
        .help("--mutate needs a file of at most 64 KB, without macros that hide its statements")
}

impl Tests {
    fn new(judge: &Judge, tester: &mut Tester<'_>, inputs: usize) -> Result<Self> {
        // The inputs owe nothing to the stored cases, so saving some leads to no new findings.
        let bare = Judge::bare(judge.problem.clone(), judge.settings.clone());
        let mut generated =
            Sample::generated(&mut Session::new(&bare), None, 0..inputs - inputs / 4, inputs / 4)?;
        generated.retain(|sample| cells(&sample.input) <= SMALL_CELLS);
        let (small, large) = Sample::stored(judge, |_| true)?
            .into_iter()
            .partition(|case| cells(&case.input) <= SMALL_CELLS);
        let mut measure = |samples: Vec<Sample>, max_steps: u64| -> Result<Vec<Test>> {
            let calls: Vec<_> =
                samples.iter().map(|sample| (sample, Allowance::Steps(max_steps))).collect();
            let counts = tester.count(&calls)?;
            let finished = samples
                .into_iter()
                .zip(counts)
                .filter(|(_, counts)| counts.outcome == Outcome::Right);
            Ok(finished
                .map(|(sample, counts)| Test {
                    sample,
                    steps: STEPS_BESIDES + STEPS_FACTOR * counts.total(),
                })
                .collect())
        };
        let mut small_cases = measure(small, MAX_STEPS_ON_CASE)?;
        small_cases.sort_by_key(|test| test.steps);
        Ok(Self {
            small_cases,
            generated: measure(generated, MAX_STEPS)?,
            large_cases: measure(large, MAX_STEPS_ON_CASE)?,
        })
    }
}

/// How many of `batch` were run, and each one that passes the stored cases with an input that it fails.
fn run_batch<'e, 't>(
    judge: &Judge,
    file: &Structure<'_>,
    batch: Vec<&'e Edit>,
    tests: &'t Tests,
    deadline: Instant,
) -> Result<(usize, Vec<(&'e Edit, &'t Test)>)> {
    let result = with_variants(judge, file, &batch, deadline, |tester| {
        let built = tester.built();
        let mut wrong = Vec::new();
        for edit in passing(tester, built.clone(), &tests.small_cases)? {
            if let Some(test) = first_failure(tester, edit, &tests.generated)?
                && !passing(tester, vec![edit], &tests.large_cases)?.is_empty()
            {
                wrong.push((batch[edit], test));
            }
        }
        Ok((built.len(), wrong))
    })?;
    result.ok_or_else(|| cannot_edit(file.source))
}

fn passing(tester: &mut Tester<'_>, edits: Vec<usize>, tests: &[Test]) -> Result<Vec<usize>> {
    tester.right_on_all(edits, tests.iter().map(|test| (&test.sample, test.steps)))
}

fn first_failure<'t>(
    tester: &mut Tester<'_>,
    edit: usize,
    tests: &'t [Test],
) -> Result<Option<&'t Test>> {
    for chunk in tests.chunks(CHUNK) {
        let trials: Vec<Trial<'_>> = chunk
            .iter()
            .map(|test| Trial { edit, sample: &test.sample, steps: test.steps })
            .collect();
        for (test, outcome) in chunk.iter().zip(tester.run(&trials)?) {
            if outcome != Outcome::Right
                && !caught(tester, &[edit], &test.sample, test.steps)?.is_empty()
            {
                return Ok(Some(test));
            }
        }
    }
    Ok(None)
}

/// Those of `edits` that surely fail on `sample`. Being slow is not failing.
fn caught(
    tester: &mut Tester<'_>,
    edits: &[usize],
    sample: &Sample,
    steps: u64,
) -> Result<Vec<usize>> {
    let steps = steps * ENDLESS_FACTOR;
    let outcomes =
        tester.run(&edits.iter().map(|&edit| Trial { edit, sample, steps }).collect::<Vec<_>>())?;
    Ok(edits
        .iter()
        .zip(outcomes)
        .filter(|(_, outcome)| *outcome != Outcome::Right)
        .map(|(&edit, _)| edit)
        .collect())
}

impl Mutation {
    /// Finds a case for each edit of `batch`. Each new one is the witness that catches the most of
    /// those that are left, made as small as it can be without letting one go.
    fn cover(
        &mut self,
        tester: &mut Tester<'_>,
        file: &Structure<'_>,
        batch: &[&Edit],
        witnesses: &[&Test],
    ) -> Result<()> {
        let max_steps = witnesses.iter().map(|test| test.steps).max().unwrap_or(0);
        let mut left = tester.built();
        let mut candidates: Vec<(&Test, Vec<usize>)> = Vec::new();
        for &test in witnesses {
            if !candidates.iter().any(|(known, _)| std::ptr::eq(*known, test)) {
                candidates.push((test, caught(tester, &left, &test.sample, test.steps)?));
            }
        }
        for case in 0.. {
            if case == self.cases.len() {
                for (_, edits) in &mut candidates {
                    edits.retain(|edit| left.contains(edit));
                }
                let best = candidates
                    .iter()
                    .max_by_key(|(test, edits)| (edits.len(), Reverse(cells(&test.sample.input))));
                let Some((test, edits)) = best.filter(|(_, edits)| !edits.is_empty()) else {
                    break;
                };
                self.cases.push(smallest(tester, test, edits)?);
            }
            let edits = caught(tester, &left, &self.cases[case], max_steps)?;
            // An edit whose answer changes from run to run could keep this going for ever.
            if edits.is_empty() && self.survivors.iter().all(|survivor| survivor.case != case) {
                self.cases.pop();
                break;
            }
            left.retain(|edit| !edits.contains(edit));
            self.survivors.extend(edits.iter().map(|&edit| Survivor {
                line: file.lines_of(batch[edit])[0],
                is_move: batch[edit].is_move(),
                edited: file.apply(batch[edit]).text,
                original: file.source.text.clone(),
                case,
            }));
        }
        Ok(())
    }
}

/// The smallest input that catches all of `edits`, as `test` does.
fn smallest(tester: &mut Tester<'_>, test: &Test, edits: &[usize]) -> Result<Sample> {
    let problem = &tester.session.judge.problem;
    if !tester.session.judge.may_change_inputs()? {
        return Ok(test.sample.clone());
    }
    let mut catching = Catching { tester, edits, steps: test.steps };
    let input =
        shrink::shrink(problem, &test.sample.input, Some(&test.sample.expected), &mut catching)?
            .input;
    let sample = Sample { expected: tester.session.answer(&input)?, input };
    let catches_all = caught(tester, edits, &sample, test.steps)?.len() == edits.len();
    Ok(if catches_all { sample } else { test.sample.clone() })
}

struct Catching<'c, 't> {
    tester: &'c mut Tester<'t>,
    edits: &'c [usize],
    steps: u64,
}

impl Predicate for Catching<'_, '_> {
    fn rules(&mut self) -> &mut dyn Rules {
        &mut self.tester.session
    }

    fn fails(&mut self, inputs: &[Input]) -> Result<Vec<bool>> {
        let samples = Sample::answered(&mut self.tester.session, inputs.to_vec())?;
        let mut catching: Vec<&Sample> = samples.iter().collect();
        for &edit in self.edits {
            let trials: Vec<Trial<'_>> =
                catching.iter().map(|sample| Trial { edit, sample, steps: self.steps }).collect();
            let mut outcomes = self.tester.run(&trials)?.into_iter();
            catching.retain(|_| outcomes.next() != Some(Outcome::Right));
        }
        Ok(inputs
            .iter()
            .map(|input| catching.iter().any(|sample| sample.input == *input))
            .collect())
    }
}
