//! One process of a `--command`, which is given all its inputs at once.

use std::time::Duration;

use super::call::{Call, Failure, Reply};
use super::executor::CallConditions;
use super::monitor::{Monitor, TICK};
use crate::diagnostic::Result;
use crate::diagnostic::text::count;
use crate::language::Program;
use crate::problem::Verdict;
use crate::sandbox::Exit;

pub struct CommandBatch {
    /// One reply for each request, or the one failure of them all.
    pub replies: std::result::Result<Vec<Reply>, Failure>,
    pub time: Duration,
    /// How many lines it wrote before it ended, however it did.
    pub lines: usize,
    pub prints: String,
    pub peak_kb: u64,
}

impl CommandBatch {
    /// Runs `requests`, each of which is a line. The limits hold for all of them together.
    pub fn run(
        program: &Program,
        requests: &[Vec<u8>],
        conditions: &CallConditions,
    ) -> Result<Self> {
        let limits = conditions.limits;
        let mut process = program.start(conditions.launch())?;
        process.stop_above(limits.memory_ceiling_kb());
        process.allow_cpu(Monitor::cpu_ceiling(limits));
        for request in requests {
            process.send(request);
        }
        process.close_input();
        let mut monitor = Monitor::new(limits, conditions.stop_after, &process);
        let mut failure = None;
        while failure.is_none() && !process.has_ended() {
            process.exchange(TICK)?;
            failure = monitor.check_memory(&mut process).or_else(|| monitor.check(&mut process));
        }
        let time = process.usage().map_or(monitor.spent, |usage| usage.cpu);
        let exit = process.end()?;

        let replies = replies_in(&process.answers);
        let lines = replies.len();
        let prints = process.prints.text();
        let failure = failure.or_else(|| {
            if time > limits.time {
                return Some(Failure { answered: true, ..Failure::too_slow(limits) });
            }
            fault_of_ending(exit, lines, requests.len())
        });
        let replies = match failure {
            Some(failure) => Err(Failure { prints: prints.clone(), ..failure }),
            None => Ok(replies),
        };
        Ok(Self { replies, time, lines, prints, peak_kb: process.peak_kb() })
    }

    /// One call for each request, each with an even share of the time; or else the failure.
    pub fn into_calls(self) -> Vec<Call> {
        match self.replies {
            Ok(replies) => {
                let share = self.time / replies.len().max(1) as u32;
                replies.into_iter().map(|reply| Call::new(Ok(reply), share)).collect()
            }
            Err(failure) => vec![Call::new(Err(failure), self.time)],
        }
    }
}

fn replies_in(output: &[u8]) -> Vec<Reply> {
    let output = output.strip_prefix("\u{feff}".as_bytes()).unwrap_or(output);
    let lines = output.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    // In a reply a tab has a meaning of its own; in JSON it is only a space.
    let without_tabs =
        |line: &[u8]| line.iter().map(|&byte| if byte == b'\t' { b' ' } else { byte }).collect();
    lines.filter(|line| !line.is_empty()).map(without_tabs).map(Reply).collect()
}

/// What is wrong with a command that ended by itself, if anything is.
fn fault_of_ending(exit: Exit, lines: usize, inputs: usize) -> Option<Failure> {
    if exit != Exit::Status(0) {
        return Some(Failure::new(Verdict::RuntimeError, format!("The command {exit}.")));
    }
    if lines == inputs {
        return None;
    }
    let asked = if inputs == 1 { "one input".to_owned() } else { count(inputs, "input") };
    let message = format!(
        "It printed {} for {asked}. Each answer is one line of JSON on standard output; all else \
         goes to standard error.",
        count(lines, "line")
    );
    Some(Failure::new(Verdict::WrongAnswer, message))
}
