//! Catching a solution that passes only because of what its unset memory holds.
//!
//! The usual fill makes an unset number very negative, which is just what a maximum should start
//! from. So a solution that leaves memory unset must pass with other bytes there too.

use super::{Flow, Judge, JudgedAs, Judgement, Session};
use crate::diagnostic::Result;
use crate::language::{OTHER_FILL_BYTES, Program};
use crate::value::Packed;

/// So many cases are run again, of those that have no more than so many cells.
const MAX_CASES: usize = 100;
const MAX_CELLS: usize = 1000;

impl Judge {
    /// The judgement of a `program` that passes with the usual bytes, if it fails with others. It then
    /// keeps those, so that the failure can be shrunk and explained like any other.
    pub(super) fn failure_with_other_fill(
        &self,
        program: &mut Program,
        judged_as: JudgedAs,
    ) -> Result<Option<Judgement>> {
        let Some(sites) = program.filled().and_then(|filled| filled.refillable_sites()) else {
            return Ok(None);
        };
        for byte in OTHER_FILL_BYTES {
            if !self.fails_small_case(&program.refilled(sites.clone(), Some(byte)))? {
                continue;
            }
            program.keep_fill(byte);
            let judgement = self.judge_program_as(program, judged_as);
            if !judgement.is_faultless() {
                return Ok(Some(judgement));
            }
        }
        Ok(None)
    }

    fn fails_small_case(&self, program: &Program) -> Result<bool> {
        let small = self.cases.iter().enumerate().filter(|(_, case)| case.cells() <= MAX_CELLS);
        let small: Vec<_> = small.take(MAX_CASES).collect();
        let inputs: Vec<&Packed> = small.iter().map(|(_, case)| &case.packed_input).collect();
        let mut session = Session::new(self);
        let mut runner = self.runner(program);
        // A failure here is only a sign, and is confirmed on all the cases.
        runner.probing = true;
        let mut fails = false;
        runner.run(&inputs, |index, call| {
            let (at, case) = small[index];
            fails = session.grade_case(case, self.packed_answer(at)?, &call)?.is_some();
            Ok(Flow::stop_if(fails))
        })?;
        Ok(fails)
    }
}
