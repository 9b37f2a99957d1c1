//! Naming a mistake that gives wrong answers or crashes.
//!
//! The solution and the known mistakes run on the same probes: the counterexample, the small stored
//! cases, and then generated inputs. A known mistake is ruled out at its first difference.

use std::time::{Duration, Instant};

use foldhash::{HashSet, HashSetExt};

use super::prober::{Behaviour, Prober};
use crate::diagnostic::Result;
use crate::generate::Generator;
use crate::judge::{Counterexample, Flow, Judge, Judgement, Runner, Session};
use crate::language::Program;
use crate::problem::{Problem, Verdict};
use crate::value::{Input, Packed, cells};

/// Generated probes come in rounds. The first few are always run, and the rest while there is time.
const PROBES_PER_ROUND: usize = 150;
const ASSURED_ROUNDS: usize = 2;
const MAX_ROUNDS: usize = 12;
const TIME_FOR_ROUNDS: Duration = Duration::from_millis(400);
/// The solution is not run again on a stored case of more cells than this. Its verdict is compared.
const MAX_PROBE_CELLS: usize = 1000;
/// A recursion that overflows on so few cells is endless. The runtime's own stack shows that as
/// well as the generous one, and far sooner. Larger probes are then left out, as they may be deep.
const MAX_ENDLESS_CELLS: usize = 100;

/// A probe on which a known mistake takes this long is a hard one for it, and the same code in a
/// slow language may well run out of time there.
const HARD: Duration = Duration::from_millis(1);

/// The places of those `known` mistakes that answer just as `program` does, which failed on `found`.
pub fn answering_alike(
    judge: &Judge,
    known: &[&Program],
    program: &Program,
    judgement: &Judgement,
    found: &Counterexample,
) -> Result<Vec<usize>> {
    if known.is_empty() {
        return Ok(Vec::new());
    }
    let failing = &found.input;
    let is_endless = found.observed.overflowed() && cells(failing) <= MAX_ENDLESS_CELLS;
    let prober = |program| {
        let mut runner = judge.probing_runner(program);
        runner.default_stack |= is_endless;
        runner.warm_up().map(|()| Prober::new(runner))
    };
    let suspect = |(place, known)| Ok(Suspect { place, prober: prober(known)?, seen: Vec::new() });
    let mut comparison = Comparison {
        session: Session::new(judge),
        solution: prober(program)?,
        suspects: known.iter().copied().enumerate().map(suspect).collect::<Result<_>>()?,
        tried: HashSet::new(),
        max_cells: if is_endless { MAX_ENDLESS_CELLS } else { usize::MAX },
    };
    let started = Instant::now();
    if cells(failing) <= MAX_PROBE_CELLS {
        comparison.probe(vec![failing.clone()])?;
    }
    comparison.probe(small_cases(judge, judgement))?;
    // Hundreds of generated probes would take a page minutes.
    let rounds = if judge.problem.kind.is_page() { 0 } else { MAX_ROUNDS };
    let generator = Generator::new(&judge.problem, 0);
    for round in 0..rounds {
        let is_out_of_time = round >= ASSURED_ROUNDS && started.elapsed() > TIME_FOR_ROUNDS;
        if comparison.suspects.is_empty() || is_out_of_time {
            break;
        }
        let numbers = round * PROBES_PER_ROUND..(round + 1) * PROBES_PER_ROUND;
        let probes = generator.small(numbers, &mut comparison.session)?.inputs;
        comparison.probe(probes)?;
    }
    // A large counterexample comes late, since smaller probes usually leave no suspect to run on it.
    comparison.probe(vec![failing.clone()])?;

    let mut places = Vec::new();
    for Suspect { place, prober, .. } in comparison.suspects {
        let mut runner = prober.into_runner();
        runner.default_stack = judge.settings.default_stack;
        if agrees_on_large_cases(&mut comparison.session, runner, judgement)? {
            places.push(place);
        }
    }
    Ok(places)
}

/// The inputs of the stored cases that are quick to run again.
fn small_cases(judge: &Judge, judgement: &Judgement) -> Vec<Input> {
    let mut inputs = Vec::new();
    for (case, result) in judge.cases.iter().zip(&judgement.cases) {
        let is_quick = case.cells() <= MAX_PROBE_CELLS && !result.verdict.is_limit();
        if is_quick && !case.outside_constraints {
            inputs.push(case.input());
        }
    }
    inputs
}

/// Whether a known mistake passes and fails the same large cases as the solution did.
fn agrees_on_large_cases(
    session: &mut Session<'_>,
    mut mistake: Runner<'_>,
    judgement: &Judgement,
) -> Result<bool> {
    let judge = session.judge;
    let is_compared = |&at: &usize| {
        let case = &judge.cases[at];
        let verdict = judgement.cases[at].verdict;
        let was_answered = matches!(verdict, Verdict::Accepted | Verdict::WrongAnswer);
        was_answered && case.cells() > MAX_PROBE_CELLS && !case.outside_constraints
    };
    let places: Vec<usize> = (0..judgement.cases.len()).filter(is_compared).collect();
    let inputs: Vec<&Packed> = places.iter().map(|&at| &judge.cases[at].packed_input).collect();
    let mut agrees = true;
    mistake.run(&inputs, |index, call| {
        let at = places[index];
        let failure = session.grade_case(&judge.cases[at], judge.packed_answer(at)?, &call)?;
        // Where the known mistake is slow, nothing can be told.
        if failure.as_ref().is_some_and(|found| found.observed.verdict.is_limit()) {
            return Ok(Flow::Stop);
        }
        agrees = failure.is_none() == (judgement.cases[at].verdict == Verdict::Accepted);
        Ok(Flow::stop_if(!agrees))
    })?;
    Ok(agrees)
}

/// A known mistake that has not been ruled out.
struct Suspect<'j> {
    place: usize,
    prober: Prober<'j>,
    /// What it did on the latest probes, as far as it got.
    seen: Vec<Behaviour>,
}

struct Comparison<'j> {
    session: Session<'j>,
    solution: Prober<'j>,
    suspects: Vec<Suspect<'j>>,
    /// Where a problem has few inputs, the same ones are drawn again and again.
    tried: HashSet<Input>,
    /// No larger probe is run.
    max_cells: usize,
}

impl Comparison<'_> {
    /// Rules out each suspect that differs from the solution on one of `probes`.
    fn probe(&mut self, mut probes: Vec<Input>) -> Result<()> {
        if self.suspects.is_empty() {
            return Ok(());
        }
        probes.retain(|probe| cells(probe) <= self.max_cells && self.tried.insert(probe.clone()));
        for suspect in &mut self.suspects {
            suspect.seen = suspect.prober.run(&mut self.session, &probes)?;
        }
        let problem = &self.session.judge.problem;
        let mut waiting: Vec<usize> = (0..probes.len()).collect();
        while !waiting.is_empty() {
            let inputs: Vec<Input> = waiting.iter().map(|&at| probes[at].clone()).collect();
            let own = self.solution.run(&mut self.session, &inputs)?;
            for (at, own) in waiting.drain(..own.len()).zip(&own) {
                let is_alike = |known: &Behaviour| are_alike(problem, &probes[at], known, own);
                self.suspects.retain(|suspect| suspect.seen.get(at).is_none_or(is_alike));
            }
            if own.last().is_none_or(Behaviour::overran) {
                break;
            }
            // If probes are left, the solution can afford no more crashes. So it goes on only with
            // those on which a crash would rule a suspect out.
            waiting.retain(|&at| {
                let mut seen = self.suspects.iter().filter_map(|suspect| suspect.seen.get(at));
                seen.any(Behaviour::answered)
            });
        }
        Ok(())
    }
}

fn are_alike(problem: &Problem, input: &Input, known: &Behaviour, own: &Behaviour) -> bool {
    // Where the known mistake is slow, nothing can be told.
    if known.overran() || (own.overran() && known.time >= HARD) {
        return true;
    }
    let (Some(known), Some(own)) = (&known.failure, &own.failure) else {
        return known.failure.is_none() && own.failure.is_none();
    };
    match (&known.actual, &own.actual) {
        (Some(known), Some(own)) => known == own || problem.same_answer(input, known, own),
        // A bad index crashes in one language and gives nonsense in the next.
        (None, _) => true,
        (Some(_), None) => false,
    }
}
