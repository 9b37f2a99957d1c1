//! The executor for a solution under a driver: it keeps a worker fed, and replaces it when it dies.

use std::collections::VecDeque;
use std::time::Duration;

use super::call::{Call, Failure};
use super::executor::{CallConditions, Executor, MAX_BYTES_AHEAD, MAX_CALLS_AHEAD};
use super::request::RequestForm;
use super::worker::{LARGE_REQUEST, Wait, Worker};
use crate::diagnostic::{OrFail, Result};
use crate::language::{Launch, Program};
use crate::sandbox::MAX_IDLE_BUFFER;
use crate::value::InputRef;

pub struct WorkerExecutor<'a> {
    program: &'a Program,
    form: RequestForm<'a>,
    worker: Option<Worker<'a>>,
    /// A worker that was started ahead of its first call, and how. It may still be loading the file.
    warming: Option<(Worker<'a>, Launch)>,
    unanswered: Unanswered,
    /// If the file cannot be loaded, that is the outcome of every call.
    load_failure: Option<Call>,
    /// No call has been made since the last [`Executor::finish`].
    is_idle: bool,
    /// The prints of the last worker, once that is gone.
    last_prints: String,
    peak_kb: u64,
}

/// The requests that the worker has been sent and has not answered.
#[derive(Default)]
struct Unanswered {
    lengths: VecDeque<usize>,
    bytes: usize,
    /// The buffer in which each request is written.
    request: Vec<u8>,
}

impl Unanswered {
    /// Sends as many of `inputs` as may run ahead, passing over those that were sent before.
    fn send(
        &mut self,
        inputs: &[InputRef<'_>],
        form: RequestForm<'_>,
        worker: &mut Worker<'_>,
    ) -> Result<()> {
        for &input in inputs.iter().take(MAX_CALLS_AHEAD).skip(self.lengths.len()) {
            if self.bytes >= MAX_BYTES_AHEAD {
                break;
            }
            form.write(input, &mut self.request).cannot("write a request")?;
            worker.send(&self.request);
            self.lengths.push_back(self.request.len());
            self.bytes += self.request.len();
            self.request.clear();
            self.request.shrink_to(MAX_IDLE_BUFFER);
        }
        Ok(())
    }

    /// Takes the oldest request off the list, and returns its length.
    fn take_oldest(&mut self) -> usize {
        let length = self.lengths.pop_front().unwrap_or(0);
        self.bytes -= length;
        length
    }
}

impl<'a> WorkerExecutor<'a> {
    pub fn new(program: &'a Program, form: RequestForm<'a>) -> Self {
        Self {
            program,
            form,
            worker: None,
            warming: None,
            unanswered: Unanswered::default(),
            load_failure: None,
            is_idle: true,
            last_prints: String::new(),
            peak_kb: 0,
        }
    }

    /// Ends the worker, and keeps what is still to be known of it.
    fn end(&mut self, mut worker: Worker<'_>) {
        self.peak_kb = self.peak_kb.max(worker.peak_kb());
        self.last_prints = worker.prints();
        self.unanswered = Unanswered::default();
        worker.end();
    }

    /// Starts a worker and has it load the file. If that fails, the failure is remembered.
    fn start(&mut self, conditions: &CallConditions) -> Result<()> {
        let mut worker = match self.warming.take() {
            Some((worker, launch)) if launch == conditions.launch() => worker,
            _ => Worker::start(self.program, conditions)?,
        };
        let Some(failure) = worker.load()? else {
            self.worker = Some(worker);
            return Ok(());
        };
        self.end(worker);
        let failure = Failure { prints: self.last_prints.clone(), ..failure };
        self.load_failure = Some(Call::new(Err(failure), Duration::ZERO));
        Ok(())
    }
}

impl Drop for WorkerExecutor<'_> {
    fn drop(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.end();
        }
    }
}

impl Executor for WorkerExecutor<'_> {
    fn call(
        &mut self,
        inputs: &[InputRef<'_>],
        conditions: &CallConditions,
        on_slow: &dyn Fn(),
    ) -> Result<Call> {
        let is_new_work = self.is_idle || self.worker.is_none();
        self.is_idle = false;
        if self.worker.is_none() && self.load_failure.is_none() {
            self.start(conditions)?;
        }
        if let Some(failure) = &self.load_failure {
            return Ok(failure.clone());
        }
        let worker = self.worker.as_mut().expect("a worker starts, or fails to load the file");
        if is_new_work {
            worker.prepare_for(inputs.len(), conditions.limits);
        }
        self.unanswered.send(inputs, self.form, worker)?;
        let length = self.unanswered.take_oldest();
        let wait = Wait {
            large: length > LARGE_REQUEST,
            behind: self.unanswered.lengths.len(),
            conditions,
            on_slow,
        };
        let mut call = worker.receive(&wait)?;
        call.script_line = worker.script_line;
        if !worker.alive {
            self.restart();
            if let Err(failure) = &mut call.outcome {
                failure.prints.clone_from(&self.last_prints);
            }
        }
        Ok(call)
    }

    fn warm_up(&mut self, conditions: &CallConditions) -> Result<()> {
        if self.worker.is_none() && self.warming.is_none() {
            self.warming = Some((Worker::start(self.program, conditions)?, conditions.launch()));
        }
        Ok(())
    }

    fn send_ahead(&mut self, inputs: &[InputRef<'_>], conditions: &CallConditions) -> Result<()> {
        let Some(worker) = &mut self.worker else { return Ok(()) };
        self.is_idle = false;
        worker.prepare_for(inputs.len(), conditions.limits);
        self.unanswered.send(inputs, self.form, worker)?;
        worker.deliver()
    }

    fn has_history(&self) -> bool {
        self.worker.is_some()
    }

    fn finish(&mut self) {
        if !self.unanswered.lengths.is_empty() {
            self.restart();
        }
        self.load_failure = None;
        self.is_idle = true;
    }

    fn restart(&mut self) {
        if let Some(worker) = self.worker.take() {
            self.end(worker);
        }
    }

    fn prints(&self) -> String {
        self.worker.as_ref().map_or_else(|| self.last_prints.clone(), Worker::prints)
    }

    fn peak_kb(&mut self) -> u64 {
        self.peak_kb.max(self.worker.as_mut().map_or(0, Worker::peak_kb))
    }
}
