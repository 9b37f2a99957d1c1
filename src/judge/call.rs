//! One call of a program: the limits that it runs under, and what comes of it.

use std::time::Duration;

use crate::diagnostic::Diagnostic;
use crate::diagnostic::text::{grouped, head};
use crate::language::FailureKind;
use crate::problem::Verdict;
use crate::sandbox::Exit;
use crate::value::Value;

/// What one case may print.
pub const MAX_PRINTED: usize = 16 << 20;
/// How long one answer may be.
pub const MAX_ANSWER: usize = 32 << 20;

#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// CPU time.
    pub time: Duration,
    pub memory_mb: u64,
    /// Resident memory that is allowed on top, for the runtime.
    pub baseline_mb: u64,
}

impl Limits {
    /// The resident size at which a call has failed.
    pub fn allowed_kb(self) -> u64 {
        (self.memory_mb + self.baseline_mb) * 1024
    }

    /// The resident size at which a process is stopped even if the judge is not looking.
    pub fn memory_ceiling_kb(self) -> u64 {
        self.allowed_kb() + 16 * 1024
    }
}

/// When a failure shows again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Repeat {
    Alone,
    /// State leaks from call to call.
    OnlyAfterOthers,
    Never,
}

#[derive(Debug, Clone)]
pub struct Call {
    pub outcome: Result<Reply, Failure>,
    pub time: Duration,
    /// It overflowed the runtime's own stack, and this is its second try.
    pub went_deep: bool,
    /// It was stopped at this limit after other calls, and passed when it was tried again.
    pub excused: Option<Verdict>,
    /// The first line that read input or exited while the file was loaded, and was given up.
    pub script_line: Option<usize>,
}

impl Call {
    pub(super) fn new(outcome: Result<Reply, Failure>, time: Duration) -> Self {
        Self { outcome, time, went_deep: false, excused: None, script_line: None }
    }

    /// Whether the stack overflowed during the call itself, and not while the file was loaded.
    pub fn overflowed_in_call(&self) -> bool {
        self.outcome.as_ref().is_err_and(|failure| failure.stack_overflow && !failure.on_load)
    }
}

/// A program's answer, as the JSON that it sent. A tab sets off the aside, if there is one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reply(pub(super) Vec<u8>);

impl Reply {
    fn part(&self, at: usize) -> Option<&[u8]> {
        self.0.splitn(2, |&byte| byte == b'\t').nth(at)
    }

    /// The answer, or why it is none.
    pub fn answer(&self) -> Result<Value, String> {
        let json = self.part(0).unwrap_or_default();
        // A C solution may well return bytes that are no text.
        Value::from_json(json).or_else(|_| {
            let text = String::from_utf8_lossy(json);
            Value::from_json(text.as_bytes()).map_err(|error| {
                format!("The answer cannot be read ({error}): {}", head(&text, 80))
            })
        })
    }

    /// What an in-place solution returned, or what became of the board of one that returned
    /// nothing.
    pub fn aside(&self) -> Option<Value> {
        Value::from_json(self.part(1)?).ok()
    }
}

/// A call that gave no answer.
#[derive(Debug, Clone)]
pub struct Failure {
    pub verdict: Verdict,
    pub message: String,
    /// The judge's own sentence that ends the message, below the runtime's words.
    pub remark: Option<String>,
    pub stack_overflow: bool,
    /// The file lacks a function or a class that the problem asks for.
    pub lacks_entry: bool,
    /// It did answer, but had gone over a limit by then.
    pub answered: bool,
    /// When it shows again, as far as that is known yet.
    pub repeat: Repeat,
    /// It happened while the file was being loaded, so no call can succeed.
    pub on_load: bool,
    /// What its process printed, if that was ended with it.
    pub prints: String,
}

impl Failure {
    pub(super) fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self {
            verdict,
            message: message.into(),
            remark: None,
            stack_overflow: false,
            lacks_entry: false,
            answered: false,
            repeat: Repeat::Alone,
            on_load: false,
            prints: String::new(),
        }
    }

    /// Whether it is an overrun that has not been looked into.
    pub(super) fn is_doubtful_overrun(&self) -> bool {
        self.verdict.is_limit() && !self.on_load && self.repeat == Repeat::Alone
    }

    fn too_deep() -> Self {
        let words = "Stack overflow: the recursion went too deep.";
        Self { stack_overflow: true, ..Self::new(Verdict::RuntimeError, words) }
    }

    pub(super) fn unanswered(exit: Exit) -> Self {
        Self::new(Verdict::RuntimeError, format!("The program {exit} before it gave an answer."))
    }

    /// Adds the runtime's own words.
    pub(super) fn quoting(self, words: &str) -> Self {
        Self { message: format!("{}\n{words}", self.message).trim_end().to_owned(), ..self }
    }

    /// Adds a last sentence of the judge's own.
    pub(super) fn with_remark(self, remark: String) -> Self {
        let quoted = self.quoting(&remark);
        Self { remark: Some(remark), ..quoted }
    }

    /// What a driver's complaint comes to. `no_memory` is the failure that a full memory is.
    pub(super) fn of(
        failure_kind: FailureKind,
        words: String,
        no_memory: Self,
    ) -> Result<Self, Diagnostic> {
        Ok(match failure_kind {
            FailureKind::Crash => Self::new(Verdict::RuntimeError, words),
            FailureKind::Compile => Self::new(Verdict::CompileError, words),
            FailureKind::NoEntry => {
                Self { lacks_entry: true, ..Self::new(Verdict::CompileError, words) }
            }
            FailureKind::Memory => no_memory.quoting(&words),
            FailureKind::Stack => Self::too_deep().quoting(&words),
            FailureKind::Missing => return Err(Diagnostic::new(words)),
        })
    }

    pub(super) fn too_slow(limits: Limits) -> Self {
        Self::new(
            Verdict::TimeLimit,
            format!("It ran past the limit of {} ms.", grouped(limits.time.as_millis())),
        )
    }

    pub(super) fn too_large(limits: Limits) -> Self {
        Self::new(
            Verdict::MemoryLimit,
            format!("It needed more than the limit of {} MB.", grouped(limits.memory_mb)),
        )
    }
}
