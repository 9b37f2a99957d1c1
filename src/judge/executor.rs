//! The one interface through which a solution is run, be it a worker, a command or a page.

use std::time::Duration;

use super::call::{Call, Limits};
use crate::diagnostic::Result;
use crate::language::Launch;
use crate::value::InputRef;

/// How far an executor may run ahead of the call that it was asked for.
pub const MAX_CALLS_AHEAD: usize = 512;
pub const MAX_BYTES_AHEAD: usize = 256 << 10;

/// The conditions under which a call is made.
#[derive(Debug, Clone, Copy)]
pub struct CallConditions {
    pub limits: Limits,
    /// The CPU time after which the call is stopped. It is usually the time limit.
    pub stop_after: Duration,
    pub generous_stack: bool,
    /// The call is part of a search, which wants only the kind of a failure.
    pub probing: bool,
    /// Prints go nowhere, so that the call is timed without them.
    pub muted: bool,
}

impl CallConditions {
    pub fn launch(&self) -> Launch {
        Launch {
            memory_mb: self.limits.memory_mb,
            generous_stack: self.generous_stack,
            probing: self.probing,
            muted: self.muted,
        }
    }
}

pub trait Executor {
    /// Calls the solution on the first of `inputs`. The others will be asked for next, in their
    /// order, so work on them may begin. `on_slow` hears of each second that the call runs.
    ///
    /// A process keeps the stack, the memory and the muting that it was started with, so a change
    /// to those needs a [`Executor::restart`].
    fn call(
        &mut self,
        inputs: &[InputRef<'_>],
        conditions: &CallConditions,
        on_slow: &dyn Fn(),
    ) -> Result<Call>;

    /// Starts the process for the next call, if it can, and does not wait for it.
    fn warm_up(&mut self, _conditions: &CallConditions) -> Result<()> {
        Ok(())
    }

    /// Lets work on `inputs` begin, if a process is ready for them. The next calls must be on these.
    fn send_ahead(&mut self, _inputs: &[InputRef<'_>], _conditions: &CallConditions) -> Result<()> {
        Ok(())
    }

    /// Whether the next call would meet whatever earlier calls have left behind.
    fn has_history(&self) -> bool;

    /// Drops the work on inputs that were announced and are not wanted after all.
    fn finish(&mut self);

    /// Makes the next call meet a fresh process.
    fn restart(&mut self);

    /// What the last process printed, up to the last [`Executor::finish`].
    fn prints(&self) -> String;

    /// The largest resident size of any of its processes.
    fn peak_kb(&mut self) -> u64;
}
