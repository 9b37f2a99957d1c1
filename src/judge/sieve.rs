//! Passing over the made-up inputs that the reference cannot answer.
//!
//! Where nothing enforces some of a problem's constraints, such an input is taken to break one. A
//! brute force that stands in for the reference may also just be too slow for it.

use std::time::Duration;

use super::{Flow, Judge, Runner};
use crate::diagnostic::Result;
use crate::generate::Size;
use crate::language::Program;
use crate::value::{Input, Value, cells};

/// A reference that takes longer than this has met an input that it was not written for.
const TIME_FOR_SMALL: Duration = Duration::from_millis(100);
const TIME_FOR_LARGE: Duration = Duration::from_millis(400);
const SMALL_CELLS: usize = 100;
/// After so many overruns, no more inputs are tried at all.
const MAX_OVERRUNS: usize = 20;

pub struct Sieve<'j> {
    judge: &'j Judge,
    runner: Runner<'j>,
    overruns: usize,
    /// No input of this size or a larger one is tried again.
    too_large: Option<Size>,
    /// The size, in words, of the last input on which the reference went over a limit.
    pub too_slow_at: Option<String>,
}

impl<'j> Sieve<'j> {
    pub fn new(judge: &'j Judge, reference: &'j Program) -> Self {
        Self {
            judge,
            runner: judge.probing_runner(reference),
            overruns: 0,
            too_large: None,
            too_slow_at: None,
        }
    }

    /// For each input, whether the reference is done in time and what it gives `is_usable`. A crash
    /// gives nothing.
    pub fn passes(
        &mut self,
        inputs: &[Input],
        is_usable: impl Fn(&Input, Option<Value>) -> bool,
    ) -> Result<Vec<bool>> {
        let mut passes = vec![false; inputs.len()];
        let sizes = inputs.iter().map(|input| Size::of(&self.judge.problem, input));
        let mut by_size: Vec<(Size, usize)> = sizes.zip(0..).collect();
        by_size.retain(|&(size, _)| self.too_large.is_none_or(|too_large| size < too_large));
        by_size.sort_unstable();
        let (small, large): (Vec<_>, Vec<_>) =
            by_size.into_iter().partition(|&(_, at)| cells(&inputs[at]) <= SMALL_CELLS);
        for (group, time) in [(small, TIME_FOR_SMALL), (large, TIME_FOR_LARGE)] {
            if self.overruns >= MAX_OVERRUNS {
                break;
            }
            self.runner.limits.time = time;
            let group_inputs: Vec<&Input> = group.iter().map(|&(_, at)| &inputs[at]).collect();
            let mut overran_at = None;
            self.runner.run(&group_inputs, |number, call| {
                let (_, at) = group[number];
                match call.outcome {
                    Ok(reply) => passes[at] = is_usable(&inputs[at], reply.answer().ok()),
                    Err(failure) if failure.verdict.is_limit() => overran_at = Some(group[number]),
                    Err(_) => passes[at] = is_usable(&inputs[at], None),
                }
                Ok(Flow::stop_if(overran_at.is_some()))
            })?;
            if let Some((size, at)) = overran_at {
                self.overruns += 1;
                // Inputs that are only a little smaller than a large one would take about as long.
                let half = Size { cells: size.cells / 2, ..Size::default() };
                self.too_large = Some(if size.cells > SMALL_CELLS { half } else { size });
                self.too_slow_at = Some(self.judge.problem.size_of(&inputs[at]));
                break;
            }
        }
        Ok(passes)
    }
}
