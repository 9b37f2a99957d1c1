//! Showing that a solution reads memory before it sets it, in the languages that allow that.
//!
//! The failing input is run again with other bytes in that memory. The evidence is a result that
//! follows those bytes: one result every time with the usual ones, and another every time without.

use std::time::Duration;

use crate::diagnostic::Result;
use crate::judge::{Counterexample, Evidence, Judge, Judgement, Location, Note};
use crate::language::{OTHER_FILL_BYTES, Program};
use crate::problem::Verdict;
use crate::value::Value;

/// A solution that tosses a coin gets through this many runs once in half a million times.
const CONFIRMING_RUNS: u32 = 20;
/// No more sites than this are tried one by one.
const MAX_SITES: usize = 40;
/// After an overrun, another fill counts only if the call is then far within this time.
const TIME_AFTER_OVERRUN: Duration = Duration::from_millis(100);

/// Adds a note if the counterexample's result depends on unset memory, and says whether it does.
pub fn note_unset_memory(
    judge: &Judge,
    program: &Program,
    judgement: &mut Judgement,
) -> Result<bool> {
    let Some(found) = &judgement.counterexample else { return Ok(false) };
    let Some(note) = note(judge, program, found)? else { return Ok(false) };
    if let Note::UnsetMemory(Some(site)) = &note
        && let Some(source) = program.source.as_ref().filter(|source| source.name == site.file)
        && judgement.location().is_none()
    {
        let location =
            Location::of_line(&source.name, &source.text, site.line, Evidence::UnsetMemory);
        judgement.location = Some(Location { text: None, ..location });
    }
    judgement.notes.push(note);
    Ok(true)
}

/// The note for a failure whose result depends on unset memory.
fn note(judge: &Judge, program: &Program, found: &Counterexample) -> Result<Option<Note>> {
    let experiment = Experiment { judge, found };
    if let Some(note) = by_refilling(&experiment, program)? {
        return Ok(Some(note));
    }
    // Only the variables that the compiler fills call for a second build.
    if !program.filled().is_some_and(|filled| filled.has_other_variables) {
        return Ok(None);
    }
    let Some(zeroed) = program.zeroed(&judge.problem.interface()?) else { return Ok(None) };
    if let Some(note) = by_refilling(&experiment, &zeroed)? {
        return Ok(Some(note));
    }
    if experiment.seems_to_differ(&zeroed)? && experiment.always_differ(program, &zeroed)? {
        return Ok(Some(Note::UnsetMemory(None)));
    }
    Ok(None)
}

/// Tries other bytes in one and the same build: at all of its sites, and then at each.
fn by_refilling(experiment: &Experiment<'_>, program: &Program) -> Result<Option<Note>> {
    let Some(filled) = program.filled() else { return Ok(None) };
    let Some(all_sites) = filled.refillable_sites() else { return Ok(None) };
    let usual = program.refilled(all_sites.clone(), None);
    for byte in OTHER_FILL_BYTES {
        let refilled = program.refilled(all_sites.clone(), Some(byte));
        let may_differ = program.keeps_other_fill() || experiment.seems_to_differ(&refilled)?;
        if !may_differ || !experiment.always_differ(&usual, &refilled)? {
            continue;
        }
        for (number, site) in (1..=MAX_SITES).zip(&filled.sites) {
            let only_there = program.refilled(number..=number, Some(byte));
            if experiment.always_differ(&usual, &only_there)? {
                return Ok(Some(Note::UnsetMemory(Some(site.clone()))));
            }
        }
        return Ok(Some(Note::UnsetMemory(None)));
    }
    Ok(None)
}

#[derive(Debug, PartialEq)]
enum Outcome {
    Answer(Option<Value>),
    Failure(Verdict),
    /// It ended so near the time limit that a little more or less speed would change the outcome.
    Unclear,
}

/// Runs the failing input, each time in a fresh worker.
struct Experiment<'a> {
    judge: &'a Judge,
    found: &'a Counterexample,
}

impl Experiment<'_> {
    fn run(&self, program: &Program) -> Result<Outcome> {
        let mut runner = self.judge.probing_runner(program);
        // Filling the generous stack is slow.
        runner.default_stack = true;
        let overran = self.found.observed.verdict == Verdict::TimeLimit;
        if overran {
            runner.limits.time = runner.limits.time.min(TIME_AFTER_OVERRUN);
        }
        let call = runner.call(&self.found.input)?;
        Ok(match call.outcome {
            Err(failure) if failure.verdict == Verdict::TimeLimit && !overran => Outcome::Unclear,
            Err(failure) if failure.verdict == Verdict::TimeLimit => {
                Outcome::Failure(failure.verdict)
            }
            _ if overran && call.time > runner.limits.time / 4 => Outcome::Unclear,
            Err(failure) => Outcome::Failure(failure.verdict),
            Ok(reply) => Outcome::Answer(reply.answer().ok()),
        })
    }

    /// Whether one run of `other` ends otherwise than the failure did. An ordinary failure pays for
    /// nothing more than this.
    fn seems_to_differ(&self, other: &Program) -> Result<bool> {
        let observed = &self.found.observed;
        Ok(match self.run(other)? {
            Outcome::Answer(answer) => observed.failure.is_some() || answer != observed.actual,
            Outcome::Failure(verdict) => verdict != observed.verdict,
            Outcome::Unclear => false,
        })
    }

    /// Whether each of the two programs has one outcome every time, and these are not the same.
    fn always_differ(&self, usual: &Program, other: &Program) -> Result<bool> {
        let programs = [usual, other];
        let outcomes = [self.run(usual)?, self.run(other)?];
        if outcomes[0] == outcomes[1] || outcomes.contains(&Outcome::Unclear) {
            return Ok(false);
        }
        for turn in 2..CONFIRMING_RUNS {
            // This order has no period, so a result that follows the clock cannot follow it too.
            let side = turn.count_ones() as usize % 2;
            if self.run(programs[side])? != outcomes[side] {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
