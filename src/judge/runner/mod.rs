//! A stream of calls to one program, with another try wherever the first may not have been fair.

use std::time::Duration;

use super::call::{Call, Limits};
use super::codec::CodecExecutor;
use super::command::CommandExecutor;
use super::executor::{CallConditions, Executor};
use super::page::PageExecutor;
use super::request::RequestForm;
use super::retry::{self, Circumstances, Decision, Retry};
use super::workers::WorkerExecutor;
use crate::diagnostic::{Diagnostic, Result};
use crate::language::{Program, ProgramKind};
use crate::problem::{FunctionSpec, Problem, Verdict};
use crate::value::{AsInput, Input, InputRef, Param, cells};

/// An input of up to so many cells is small.
const SMALL_CELLS: usize = 1000;

/// Whether more calls are wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Go,
    Stop,
}

impl Flow {
    pub fn stop_if(condition: bool) -> Self {
        if condition { Self::Stop } else { Self::Go }
    }
}

pub struct Runner<'a> {
    /// What reports call the program.
    pub name: &'a str,
    pub limits: Limits,
    /// Every call gets a new process.
    pub isolate: bool,
    /// There is no second try on a generous stack.
    pub default_stack: bool,
    /// The calls are part of a search, and give no verdict. An overrun gets no second try, a crash
    /// gets no slow message, and a page is not asked the same thing twice.
    pub probing: bool,
    /// Prints go nowhere.
    pub muted: bool,
    /// Hears, with its index, of a call that has run for a second.
    pub on_slow: Box<dyn Fn(usize) + 'a>,
    executor: Box<dyn Executor + 'a>,
    /// A call has overflowed the runtime's own stack, so all later ones get the generous one.
    generous_stack: bool,
    /// The index of the first input that the current process was given.
    process_began_at: usize,
    /// A call has been stopped for no reason that a retry could find.
    has_excused: bool,
}

fn executor<'a>(program: &'a Program, form: RequestForm<'a>) -> Box<dyn Executor + 'a> {
    if program.is_worker() {
        Box::new(WorkerExecutor::new(program, form))
    } else {
        Box::new(CommandExecutor::new(program, form))
    }
}

impl<'a> Runner<'a> {
    /// A runner for a program that is no page, and takes `params`.
    pub fn new(program: &'a Program, params: &'a [Param], limits: Limits) -> Self {
        Self::with_executor(&program.name, executor(program, RequestForm::Whole(params)), limits)
    }

    /// A runner for a solution to `problem`. It may be a page, which alone can use several `jobs`.
    pub fn of(program: &'a Program, problem: &'a Problem, limits: Limits, jobs: usize) -> Self {
        let interface = problem.kind.function().map(FunctionSpec::interface);
        let executor = if let ProgramKind::Page(site) = &program.kind
            && let Some(spec) = problem.kind.page()
        {
            Box::new(PageExecutor::new(site, spec, jobs))
        } else if let Some(codec) = interface.filter(|interface| interface.is_codec()) {
            let encoder = executor(program, RequestForm::Encode(codec));
            let decoder = executor(program, RequestForm::Decode(codec));
            Box::new(CodecExecutor::new(codec, encoder, decoder))
        } else {
            executor(program, RequestForm::of(problem))
        };
        Self::with_executor(&program.name, executor, limits)
    }

    fn with_executor(name: &'a str, executor: Box<dyn Executor + 'a>, limits: Limits) -> Self {
        Self {
            name,
            limits,
            isolate: false,
            default_stack: false,
            probing: false,
            muted: false,
            on_slow: Box::new(|_| ()),
            executor,
            generous_stack: false,
            process_began_at: 0,
            has_excused: false,
        }
    }

    pub fn call(&mut self, input: &Input) -> Result<Call> {
        self.last_call(&[input])
    }

    /// Calls the program on each input in turn, and returns the last outcome.
    pub fn last_call(&mut self, inputs: &[impl AsInput]) -> Result<Call> {
        let mut last = None;
        self.run(inputs, |_, call| {
            last = Some(call);
            Ok(Flow::Go)
        })?;
        last.ok_or_else(|| Diagnostic::new("a call went missing"))
    }

    /// Calls the program on each input in turn, and hands each outcome to `each` with its index.
    pub fn run(
        &mut self,
        inputs: &[impl AsInput],
        mut each: impl FnMut(usize, Call) -> Result<Flow>,
    ) -> Result<()> {
        let inputs: Vec<InputRef<'_>> = inputs.iter().map(AsInput::as_input).collect();
        let outcome = self.run_each(&inputs, &mut each);
        if outcome.is_err() {
            self.executor.restart();
        }
        self.executor.finish();
        outcome
    }

    /// Has the process start while the judge does something else. Nobody watches it meanwhile, so
    /// this is only for a search.
    pub fn warm_up(&mut self) -> Result<()> {
        assert!(self.probing, "a call that gives a verdict is watched from its start");
        self.executor.warm_up(&self.conditions())
    }

    /// Like [`Runner::warm_up`], but a process that is ready starts on `inputs`. The next run must
    /// be on these. A call may overrun unseen, so only its answers are to be trusted.
    pub fn work_ahead(&mut self, inputs: &[Input]) -> Result<()> {
        self.warm_up()?;
        let inputs: Vec<InputRef<'_>> = inputs.iter().map(AsInput::as_input).collect();
        self.executor.send_ahead(&inputs, &self.conditions())
    }

    /// Gives the next call a new process.
    pub fn restart(&mut self) {
        self.executor.restart();
    }

    /// Makes every later call on the generous stack.
    pub fn use_generous_stack(&mut self) {
        if !self.generous_stack {
            self.generous_stack = true;
            self.executor.restart();
        }
    }

    /// What the last process printed during the last run.
    pub fn prints(&self) -> String {
        self.executor.prints()
    }

    /// The largest resident size of any of its processes.
    pub fn peak_kb(&mut self) -> u64 {
        self.executor.peak_kb()
    }

    /// The same, or `None` if nothing could be measured, as for a page.
    pub fn measured_peak_kb(&mut self) -> Option<u64> {
        Some(self.peak_kb()).filter(|&peak_kb| peak_kb > 0)
    }

    fn run_each(
        &mut self,
        inputs: &[InputRef<'_>],
        each: &mut dyn FnMut(usize, Call) -> Result<Flow>,
    ) -> Result<()> {
        self.process_began_at = 0;
        for at in 0..inputs.len() {
            let announced = if self.isolate { &inputs[..=at] } else { inputs };
            let call = self.settle(announced, at)?;
            if self.isolate {
                self.executor.restart();
            }
            if each(at, call)? == Flow::Stop {
                break;
            }
        }
        Ok(())
    }

    /// Makes the call on input `at` as often as it takes to know its outcome.
    fn settle(&mut self, inputs: &[InputRef<'_>], at: usize) -> Result<Call> {
        let after_others = self.executor.has_history();
        if !after_others {
            self.process_began_at = at;
        }
        let first = self.call_deep_enough(inputs, at, self.conditions())?;
        if first.outcome.is_ok() || self.probing {
            return Ok(first);
        }
        let known = Circumstances {
            time_limit: self.limits.time,
            after_others,
            input_is_small: cells(&inputs[at].unpacked()) <= SMALL_CELLS,
            was_excused_before: self.has_excused,
        };
        let history_began_at = self.process_began_at;
        let mut retries = Vec::new();
        loop {
            match retry::decide(&first, &retries, known) {
                Decision::Retry(retry) => {
                    let call = self.try_again(retry, &inputs[..=at], history_began_at)?;
                    retries.push((retry, call));
                }
                Decision::Report(mut call) => {
                    self.has_excused |= call.excused.is_some_and(|why| why != Verdict::MemoryLimit);
                    call.went_deep |= first.went_deep;
                    return Ok(*call);
                }
            }
        }
    }

    fn conditions(&self) -> CallConditions {
        CallConditions {
            limits: self.limits,
            stop_after: self.limits.time,
            generous_stack: self.generous_stack,
            probing: self.probing,
            muted: self.muted,
        }
    }

    /// Calls the last of `inputs` again. Its first try followed those from `history_began_at` on.
    fn try_again(
        &mut self,
        retry: Retry,
        inputs: &[InputRef<'_>],
        history_began_at: usize,
    ) -> Result<Call> {
        let at = inputs.len() - 1;
        let mut conditions = self.conditions();
        conditions.muted = matches!(retry, Retry::Muted | Retry::MutedAfterOthers);
        if retry == Retry::Briefly {
            conditions.stop_after = retry::brief_time(self.limits.time);
        }
        if retry == Retry::AfterOthersWithMoreMemory {
            conditions.limits.memory_mb *= 2;
        }
        self.process_began_at = match retry {
            Retry::Alone | Retry::Briefly | Retry::Muted => at,
            Retry::AfterOthers | Retry::MutedAfterOthers | Retry::AfterOthersWithMoreMemory => {
                history_began_at
            }
        };
        self.replay(inputs, at, &conditions)?;
        let call = self.call_deep_enough(inputs, at, conditions)?;
        // Later calls are made under the usual conditions.
        self.executor.restart();
        Ok(call)
    }

    /// Makes one call. If it overflows the runtime's own stack, it is made on the generous one.
    fn call_deep_enough(
        &mut self,
        inputs: &[InputRef<'_>],
        at: usize,
        mut conditions: CallConditions,
    ) -> Result<Call> {
        let call = self.executor.call(&inputs[at..], &conditions, &|| (self.on_slow)(at))?;
        if !call.overflowed_in_call() || self.default_stack || self.generous_stack {
            return Ok(call);
        }
        self.generous_stack = true;
        conditions.generous_stack = true;
        // Earlier calls are made again, or state that leaks from them would be hidden.
        self.replay(inputs, at, &conditions)?;
        // Recursion without end should meet the end of the generous stack, not the clock.
        conditions.stop_after = self.limits.time * 3 + Duration::from_secs(1);
        let call = self.executor.call(&inputs[at..], &conditions, &|| (self.on_slow)(at))?;
        Ok(Call { went_deep: true, ..call })
    }

    /// Takes a fresh process through the calls that the last one made before input `at`.
    fn replay(
        &mut self,
        inputs: &[InputRef<'_>],
        at: usize,
        conditions: &CallConditions,
    ) -> Result<()> {
        self.executor.restart();
        for earlier in self.process_began_at..at {
            self.executor.call(&inputs[earlier..], conditions, &|| (self.on_slow)(earlier))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
