//! The verdicts that a case or a solution can get.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
    Skipped,
    JudgeError,
}

impl Verdict {
    pub fn words(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::TimeLimit => "time limit",
            Self::MemoryLimit => "memory limit",
            Self::OutputLimit => "output limit",
            Self::RuntimeError => "runtime error",
            Self::CompileError => "compile error",
            Self::Skipped => "skipped",
            Self::JudgeError => "judge error",
        }
    }

    /// What reports for programs call it.
    pub fn name(self) -> String {
        self.words().replace(' ', "_")
    }

    pub fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    /// Whether the solution is at fault.
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Skipped | Self::JudgeError)
    }
}
