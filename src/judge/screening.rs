//! Passing over the made-up inputs that the reference cannot answer.
//!
//! Where nothing enforces some of a problem's constraints, such an input is taken to break one.

use std::time::Duration;

use super::{Flow, Judge, Runner};
use crate::diagnostic::Result;
use crate::generate::Size;
use crate::language::Program;
use crate::value::{Input, Value, cells};

/// A reference that takes longer than this has met an input that it was not written for.
const TIME_FOR_SMALL: Duration = Duration::from_millis(100);
const TIME_FOR_LARGE: Duration = Duration::from_secs(2);
const SMALL_CELLS: usize = 100;
/// After so many overruns, no more inputs are tried at all.
const MAX_OVERRUNS: usize = 20;

pub struct Screen<'j> {
    judge: &'j Judge,
    runner: Runner<'j>,
    overruns: usize,
    /// The smallest input on which the reference went over a limit. None as large is tried again.
    too_large: Option<Size>,
}

impl<'j> Screen<'j> {
    pub fn new(judge: &'j Judge, reference: &'j Program) -> Self {
        Self { judge, runner: judge.probing_runner(reference), overruns: 0, too_large: None }
    }

    /// For each input, whether the reference gives an answer that `is_usable`.
    pub fn passes(
        &mut self,
        inputs: &[Input],
        is_usable: impl Fn(&Input, &Value) -> bool,
    ) -> Result<Vec<bool>> {
        let mut passes = vec![false; inputs.len()];
        let sizes = inputs.iter().map(|input| Size::of(&self.judge.problem, input));
        let mut by_size: Vec<(Size, usize)> = sizes.zip(0..).collect();
        by_size.retain(|&(size, _)| self.too_large.is_none_or(|too_large| size < too_large));
        by_size.sort_unstable();
        let first_large = by_size.partition_point(|&(_, at)| cells(&inputs[at]) <= SMALL_CELLS);
        let (small, large) = by_size.split_at(first_large);
        for (group, time) in [(small, TIME_FOR_SMALL), (large, TIME_FOR_LARGE)] {
            if self.overruns >= MAX_OVERRUNS {
                break;
            }
            self.runner.limits.time = time;
            let group_inputs: Vec<&Input> = group.iter().map(|&(_, at)| &inputs[at]).collect();
            let mut overran_at = None;
            self.runner.run(&group_inputs, |number, call| {
                let (size, at) = group[number];
                match call.outcome {
                    Ok(reply) => {
                        passes[at] = reply.answer().is_ok_and(|it| is_usable(&inputs[at], &it));
                    }
                    Err(failure) if failure.verdict.is_limit() => overran_at = Some(size),
                    Err(_) => {}
                }
                Ok(Flow::stop_if(overran_at.is_some()))
            })?;
            if overran_at.is_some() {
                self.overruns += 1;
                self.too_large = overran_at;
                break;
            }
        }
        Ok(passes)
    }
}
