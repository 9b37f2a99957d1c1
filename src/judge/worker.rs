//! One process under a driver, and the judge's side of the worker protocol.

use std::ops::Range;
use std::time::{Duration, Instant};

use super::call::{Call, Failure, Limits};
use super::executor::CallConditions;
use super::monitor::{Monitor, TICK};
use super::protocol;
use crate::diagnostic::Result;
use crate::diagnostic::text::head;
use crate::language::{CrashReport, FailureKind, GENEROUS_STACK_MB, Program};
use crate::problem::Verdict;
use crate::sandbox::{Capture, Exit, MAX_IDLE_BUFFER, Process, Stacks};

/// For a request of more bytes than this, its newline included, the driver says when the call
/// starts and stops. Reading and writing a smaller one takes too little time to matter.
pub const LARGE_REQUEST: usize = 4096;

/// How long a call runs before the user hears of it.
const SLOW: Duration = Duration::from_secs(1);

/// Answers are left to gather for about as long as the quickest worker needs for the requests that
/// it has. A nap shorter than `MIN_NAP` is not worth a system call.
const NAP_PER_REQUEST: Duration = Duration::from_micros(2);
const MIN_NAP: Duration = Duration::from_micros(50);

/// How one answer is waited for.
pub struct Wait<'a> {
    pub large: bool,
    /// How many requests have been sent after this one.
    pub behind: usize,
    pub conditions: &'a CallConditions,
    pub on_slow: &'a dyn Fn(),
}

/// What a driver is busy with.
#[derive(Clone, Copy)]
enum Stage {
    /// It reads, calls and writes without a word in between.
    SmallCall,
    ReadingRequest,
    LargeCall,
    WritingAnswer,
}

/// The place of a line among the process's answers, or why there will be none.
type NextLine = std::result::Result<Range<usize>, Failure>;

/// What came of watching one call.
struct Watched {
    line: NextLine,
    /// The CPU time that the judge saw it use.
    spent: Duration,
    /// The time that it was allowed on top for its prints.
    allowance: Duration,
}

pub struct Worker<'a> {
    program: &'a Program,
    process: Process,
    /// The limits that a running call is held to. They allow for a generous stack that is full.
    limits: Limits,
    generous_stack: bool,
    /// Where the generous stack lies, if the system tells.
    stacks: Option<Stacks>,
    /// How many bytes of the process's answers have been used.
    used: usize,
    /// How many bytes after those are known to hold no newline.
    searched: usize,
    /// Where the runtime's report of a crash starts in the prints.
    report_at: Option<usize>,
    /// What the driver said of the file when it was ready.
    pub script_line: Option<usize>,
    pub alive: bool,
}

impl<'a> Worker<'a> {
    pub fn start(program: &'a Program, conditions: &CallConditions) -> Result<Self> {
        let mut limits = conditions.limits;
        if conditions.generous_stack {
            limits.baseline_mb += GENEROUS_STACK_MB;
        }
        let process = program.start(conditions.launch())?;
        process.stop_above(limits.memory_ceiling_kb());
        process.allow_cpu(Monitor::cpu_ceiling(limits));
        Ok(Self {
            program,
            process,
            limits,
            generous_stack: conditions.generous_stack,
            stacks: None,
            used: 0,
            searched: 0,
            report_at: None,
            script_line: None,
            alive: true,
        })
    }

    /// Waits until the driver has loaded the solution.
    pub fn load(&mut self) -> Result<Option<Failure>> {
        let mut monitor = Monitor::around(self.limits, &self.process);
        let failure = match self.next_line(&mut monitor, &|| ())? {
            Ok(line) => match protocol::ready(&self.process.answers[line.clone()]) {
                Some(ready) => {
                    self.script_line = ready.script_line;
                    if self.generous_stack {
                        self.stacks = self.process.stacks();
                    }
                    return Ok(None);
                }
                None => self.reported(line)?,
            },
            Err(failure) => failure,
        };
        self.alive = false;
        Ok(Some(Failure { on_load: true, ..failure }))
    }

    /// Gets ready for so many `calls` under `limits`, and forgets what has been printed so far.
    pub fn prepare_for(&mut self, calls: usize, limits: Limits) {
        self.limits.time = limits.time;
        self.process.prints = Capture::default();
        let calls = u32::try_from(calls).unwrap_or(u32::MAX);
        self.process.allow_cpu(Monitor::cpu_ceiling(limits).saturating_mul(calls));
    }

    pub fn send(&mut self, request: &[u8]) {
        self.process.send(request);
    }

    /// Passes on what has been sent, without waiting for an answer.
    pub fn deliver(&mut self) -> Result<()> {
        self.process.exchange(Duration::ZERO)
    }

    /// The outcome of the oldest request that has had none.
    pub fn receive(&mut self, wait: &Wait<'_>) -> Result<Call> {
        self.let_answers_gather(wait)?;
        let Watched { line, spent, allowance } = self.watch_call(wait)?;
        let line = match line {
            Ok(line) => line,
            Err(failure) => return Ok(Call::new(Err(failure), spent)),
        };
        let Some((time, reply)) = protocol::answer(&self.process.answers[line.clone()]) else {
            return Ok(Call::new(Err(self.reported(line)?), spent));
        };
        if line.len() > MAX_IDLE_BUFFER {
            self.process.answers = self.process.answers.split_off(self.used);
            self.used = 0;
        }
        // A search has no use for a second try, and takes the prints' time on trust.
        let forgiven = if wait.conditions.probing { allowance } else { Duration::ZERO };
        // Filling memory takes time, so a quick call need not be checked, unless it is the last.
        let may_have_grown = wait.behind == 0 || time >= Duration::from_millis(1);
        let failure = if may_have_grown && self.is_too_large() {
            Failure::too_large(self.limits)
        } else if time > self.limits.time + forgiven {
            Failure::too_slow(self.limits)
        } else {
            return Ok(Call::new(Ok(reply), time));
        };
        self.alive = false;
        Ok(Call::new(Err(Failure { answered: true, ..failure }), time))
    }

    /// Sleeps a little while many requests are outstanding, since being woken for each answer costs
    /// more than a small case does.
    fn let_answers_gather(&mut self, wait: &Wait<'_>) -> Result<()> {
        let nap = NAP_PER_REQUEST * wait.behind as u32;
        let has_used_all = self.used == self.process.answers.len();
        if nap >= MIN_NAP && !wait.large && has_used_all {
            self.process.answers.clear();
            self.used = 0;
            self.process.gather(nap)?;
        }
        Ok(())
    }

    /// Holds a call to its limits until the driver answers. Of a large request, only the time
    /// between the driver's `start` and `stop` counts towards the time limit.
    fn watch_call(&mut self, wait: &Wait<'_>) -> Result<Watched> {
        let mut stage = if wait.large { Stage::ReadingRequest } else { Stage::SmallCall };
        let mut allowance = Duration::ZERO;
        let mut spent = Duration::ZERO;
        // Most small calls are over before they are asked about.
        if !wait.large
            && let Some(line) = self.buffered_line()
        {
            return Ok(Watched { line: Ok(line), spent, allowance });
        }
        loop {
            let mut monitor = match stage {
                Stage::SmallCall | Stage::LargeCall => {
                    Monitor::new(self.limits, wait.conditions.stop_after, &self.process)
                }
                Stage::ReadingRequest | Stage::WritingAnswer => {
                    Monitor::around(self.limits, &self.process)
                }
            };
            let line = self.next_line(&mut monitor, wait.on_slow)?;
            allowance += monitor.allowance(&self.process);
            spent = spent.max(monitor.spent);
            let text = line.as_ref().map(|line| &self.process.answers[line.clone()]);
            stage = match (stage, text) {
                (Stage::ReadingRequest, Ok(b"start")) => Stage::LargeCall,
                (Stage::LargeCall, Ok(b"stop")) => Stage::WritingAnswer,
                _ => return Ok(Watched { line, spent, allowance }),
            };
        }
    }

    /// Whether the process has been over its memory limit. Of the generous stack, only the part
    /// that has been used is free.
    fn is_too_large(&mut self) -> bool {
        let peak_kb = self.process.peak_kb();
        let Some(stacks) = &mut self.stacks else { return peak_kb > self.limits.allowed_kb() };
        let without_stack_kb = self.limits.allowed_kb() - GENEROUS_STACK_MB * 1024;
        if peak_kb <= without_stack_kb {
            return false;
        }
        let stack_kb = stacks.resident_kb();
        // AddressSanitizer keeps a byte of its own for every eight.
        peak_kb > without_stack_kb + stack_kb + stack_kb / 8
    }

    /// The place of the next whole line that has arrived.
    fn buffered_line(&mut self) -> Option<Range<usize>> {
        let answers = &mut self.process.answers;
        let from = self.used + self.searched;
        let Some(length) = memchr::memchr(b'\n', &answers[from..]) else {
            answers.drain(..self.used);
            self.used = 0;
            self.searched = answers.len();
            return None;
        };
        let line = self.used..from + length;
        self.used = line.end + 1;
        self.searched = 0;
        Some(line)
    }

    /// Waits for the driver's next line.
    fn next_line(&mut self, monitor: &mut Monitor, on_slow: &dyn Fn()) -> Result<NextLine> {
        if let Some(line) = self.buffered_line() {
            return Ok(Ok(line));
        }
        let mut asked_at = Instant::now();
        let mut slow_at = asked_at + SLOW;
        loop {
            let now = Instant::now();
            if now >= slow_at {
                on_slow();
                slow_at = now + SLOW;
            }
            let worth_asking = self.process.has_closed_answers() || now - asked_at >= TICK;
            if worth_asking {
                asked_at = now;
            }
            let ended = worth_asking && self.process.has_ended();
            let failure = if ended { None } else { monitor.check(&mut self.process) };
            // Even now the answer may be in the pipe, and what we saw belong to the next call.
            let over = ended || failure.is_some();
            self.process.exchange(if over { Duration::ZERO } else { TICK })?;
            if let Some(line) = self.buffered_line() {
                return Ok(Ok(line));
            }
            if over {
                self.alive = false;
                return Ok(Err(match failure {
                    Some(failure) => failure,
                    None => self.explain_death()?,
                }));
            }
        }
    }

    /// Makes sense of a line that is no answer.
    fn reported(&mut self, line: Range<usize>) -> Result<Failure> {
        let line = &self.process.answers[line];
        let parsed = protocol::complaint(line);
        // Only after an ordinary exception is the process still to be trusted.
        self.alive = matches!(parsed, Some((FailureKind::Crash, _)));
        match parsed {
            Some((failure_kind, words)) => self.failure(failure_kind, &words),
            None => Ok(Failure::new(
                Verdict::RuntimeError,
                format!(
                    "It wrote to the judge's own channel: {}",
                    head(&String::from_utf8_lossy(line), 60)
                ),
            )),
        }
    }

    /// Says why the process ended without a word from its driver.
    fn explain_death(&mut self) -> Result<Failure> {
        let exit = self.process.end()?;
        if exit == Exit::Signal(libc::SIGXCPU) {
            return Ok(Failure::too_slow(self.limits));
        }
        if let Some(CrashReport { failure_kind, message, starts_at }) =
            self.program.crash_report(&self.process.prints.text())
        {
            self.report_at = Some(starts_at);
            return self.failure(failure_kind, &message);
        }
        Ok(Failure::unanswered(exit))
    }

    fn failure(&self, failure_kind: FailureKind, words: &str) -> Result<Failure> {
        Failure::of(failure_kind, self.program.tidy(words), Failure::too_large(self.limits))
    }

    pub fn end(self) {
        self.process.abandon();
    }

    pub fn peak_kb(&mut self) -> u64 {
        self.process.peak_kb()
    }

    /// What the solution has printed since [`Worker::prepare_for`].
    pub fn prints(&self) -> String {
        let mut text = self.process.prints.text();
        if let Some(at) = self.report_at
            && text.is_char_boundary(at)
        {
            text.truncate(at);
        }
        text
    }
}
