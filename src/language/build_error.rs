//! The ways in which a build can fail.

use crate::diagnostic::Diagnostic;

/// Why there is no program.
#[derive(Debug)]
pub enum BuildError {
    /// The source is at fault; these are the compiler's words, or ours.
    Rejected(String),
    /// The source lacks a function or a class that the problem asks for; these are our words.
    NoEntry(String),
    Error(Diagnostic),
}

impl BuildError {
    /// Puts a rejection in other words. An error stays as it is.
    pub(super) fn reworded(self, reword: impl FnOnce(&str) -> String) -> Self {
        match self {
            Self::Rejected(words) => Self::Rejected(reword(&words)),
            Self::NoEntry(words) => Self::NoEntry(reword(&words)),
            error @ Self::Error(_) => error,
        }
    }

    /// For code that is not on trial, whose rejection is an error too.
    pub fn into_error(self, explain: impl FnOnce(&str) -> Diagnostic) -> Diagnostic {
        match self {
            Self::Rejected(words) | Self::NoEntry(words) => explain(&words),
            Self::Error(error) => error,
        }
    }
}

impl From<Diagnostic> for BuildError {
    fn from(error: Diagnostic) -> Self {
        Self::Error(error)
    }
}
