//! An input on which a solution failed, and what it did there.

use std::fmt::{self, Display};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Failure, Repeat};
use crate::problem::{Problem, Verdict};
use crate::value::{Input, Value};

/// What a solution did with one input.
#[derive(Debug, Clone)]
pub struct Observed {
    pub verdict: Verdict,
    pub actual: Option<Value>,
    /// What an in-place solution returned, or what became of the board of one that returned
    /// nothing. For a deep copy it is the original after the call, and for a codec its string.
    pub aside: Option<Value>,
    /// Why there is no `actual`, or what is wrong with its nodes.
    pub message: Option<String>,
    pub failure: Option<Failure>,
}

impl Observed {
    /// A call that gave no answer.
    pub fn of_failure(failure: &Failure) -> Self {
        Self {
            verdict: failure.verdict,
            actual: None,
            aside: None,
            message: Some(failure.message.clone()),
            failure: Some(failure.clone()),
        }
    }

    /// A call whose answer is no value, for the reason in `words`.
    pub fn of_unreadable_answer(words: String) -> Self {
        Self {
            verdict: Verdict::WrongAnswer,
            actual: None,
            aside: None,
            message: Some(words),
            failure: None,
        }
    }

    /// Whether the file failed while it was being loaded, before any call.
    pub fn on_load(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.on_load)
    }

    /// The judge's own sentence that ends the message, below the runtime's words.
    pub fn remark(&self) -> Option<&str> {
        self.failure.as_ref()?.remark.as_deref()
    }

    /// Whether the stack overflowed.
    pub fn overflowed(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.stack_overflow)
    }
}

#[derive(Debug, Clone)]
pub struct Counterexample {
    pub input: Input,
    pub expected: Option<Value>,
    pub observed: Observed,
    pub prints: String,
    /// Where the failure was first seen.
    pub origin: Origin,
    /// The size of the input that was first seen to fail, if this one was shrunk from it.
    pub shrunk_from: Option<String>,
    pub proven_smallest: bool,
    pub repeat: Repeat,
    /// How a page looked.
    pub screenshot: Option<PathBuf>,
}

impl Counterexample {
    pub fn new(input: Input, expected: Option<Value>, observed: Observed, origin: Origin) -> Self {
        let failure = observed.failure.as_ref();
        let prints = failure.map(|failure| failure.prints.clone()).unwrap_or_default();
        let repeat = failure.map_or(Repeat::Alone, |failure| failure.repeat);
        Self {
            input,
            expected,
            observed,
            prints,
            origin,
            shrunk_from: None,
            proven_smallest: false,
            repeat,
            screenshot: None,
        }
    }

    /// How its input was made from the one that was first seen to fail, unless it is that one.
    pub fn reduction(&self, problem: &Problem) -> Option<Reduction> {
        let has_same_size = *self.shrunk_from.as_ref()? == problem.size_of(&self.input);
        Some(if has_same_size { Reduction::Simplified } else { Reduction::Shrunk })
    }
}

/// What the search for a smaller input has done to a failing one.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum Reduction {
    Shrunk,
    /// It has other values, but the same size.
    Simplified,
}

#[derive(Debug, Clone)]
pub enum Origin {
    Case(String),
    Generated,
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Case(name) => write!(f, "\"{name}\""),
            Self::Generated => f.write_str("a generated input"),
        }
    }
}
