//! Holding one step to its limits.
//!
//! The limits count CPU time and time asleep, so a busy machine changes no verdict.

use std::time::{Duration, Instant};

use serde_json::{Value as Json, json};

use super::chromium::Chromium;
use super::{Outcome, PageError};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::text::grouped;
use crate::problem::Verdict;
use crate::sandbox::{self, Usage};

/// How often a step that is taking its time is looked at.
pub const TICK: Duration = Duration::from_millis(200);
/// For how long the whole browser may sleep. A dev server can take seconds over its first request.
const MAX_ASLEEP: Duration = Duration::from_secs(20);
/// Past this the browser or the machine is taken to be broken, and no verdict is given.
const MAX_WAITED: Duration = Duration::from_secs(600);
/// What a renderer needs for an empty page, with room to spare.
const BASELINE_MB: u64 = 256;

/// What a page may use to load, and again for each step.
#[derive(Debug, Clone, Copy)]
pub struct PageLimits {
    /// The CPU time of its busiest thread.
    pub time: Duration,
    pub memory_mb: u64,
}

impl PageLimits {
    pub(super) const UNLIMITED: Self = Self { time: Duration::MAX, memory_mb: 1 << 32 };
}

pub struct StepMonitor {
    allowance: PageLimits,
    last_check: Instant,
    /// The id of the request for the list of processes, until its reply has come.
    pending_request: Option<u64>,
    processes: Vec<BrowserProcess>,
    asleep: Duration,
    waited: Duration,
}

struct BrowserProcess {
    pid: u32,
    /// What it had used when it was first seen. Only a process that runs pages has this.
    baseline: Option<Usage>,
}

impl StepMonitor {
    pub fn new(allowance: PageLimits) -> Self {
        Self {
            allowance,
            last_check: Instant::now(),
            pending_request: None,
            processes: Vec::new(),
            asleep: Duration::ZERO,
            waited: Duration::ZERO,
        }
    }

    pub fn restart(&mut self) {
        *self = Self::new(self.allowance);
    }

    /// Takes in `message` if it is the list of processes, which comes even while a page hangs.
    pub fn handle(&mut self, message: &Json) {
        if self.pending_request.is_none_or(|id| message["id"] != id) {
            return;
        }
        self.pending_request = None;
        let Some(listed) = message["result"]["processInfo"].as_array() else { return };
        for process in listed {
            let pid = process["id"].as_u64().unwrap_or_default() as u32;
            if self.processes.iter().all(|known| known.pid != pid) {
                let runs_pages = process["type"] == "renderer";
                let baseline = if runs_pages { sandbox::usage(pid) } else { None };
                self.processes.push(BrowserProcess { pid, baseline });
            }
        }
    }

    /// Fails if a limit has been passed. `activity` completes the words "The page hung …".
    pub fn check(&mut self, browser: &mut Chromium, activity: &str) -> Outcome<()> {
        if self.last_check.elapsed() < TICK {
            return Ok(());
        }
        // A long gap means that the judge itself was suspended or starved.
        let gap = self.last_check.elapsed().min(2 * TICK);
        self.last_check = Instant::now();
        if self.pending_request.is_none() {
            self.pending_request = Some(browser.send(None, "SystemInfo.getProcessInfo", json!({})));
        }
        let mut runnable = browser.process.usage().is_some_and(|usage| usage.runnable);
        for process in &self.processes {
            let Some(usage) = sandbox::usage(process.pid) else { continue };
            runnable |= usage.runnable;
            if let Some(baseline) = &process.baseline {
                self.check_renderer(process.pid, usage.busiest_since(baseline), activity)?;
            }
        }
        self.waited += gap;
        if !runnable && !self.processes.is_empty() {
            self.asleep += gap;
        }
        if self.asleep > MAX_ASLEEP {
            let message =
                format!("The page hung {activity}: it waited for something that never came.");
            return Err(PageError::Failed(Verdict::TimeLimit, message));
        }
        if self.waited > MAX_WAITED {
            return Err(Diagnostic::new("the browser does not answer").into());
        }
        Ok(())
    }

    fn check_renderer(&self, pid: u32, cpu_time: Duration, activity: &str) -> Outcome<()> {
        let PageLimits { time, memory_mb } = self.allowance;
        if cpu_time > time {
            let limit = grouped(time.as_millis());
            let message = format!("The page hung {activity}: it ran past the limit of {limit} ms.");
            return Err(PageError::Failed(Verdict::TimeLimit, message));
        }
        let max_kb = (memory_mb + BASELINE_MB) * 1024;
        if sandbox::resident_kb(pid).is_some_and(|kb| kb > max_kb) {
            let limit = grouped(memory_mb);
            let message = format!("The page needed more than the limit of {limit} MB {activity}.");
            return Err(PageError::Failed(Verdict::MemoryLimit, message));
        }
        Ok(())
    }
}
