//! What `verify` warns of. It is all data, which `report` puts into words.

use crate::problem::{Case, Stray};
use crate::value::Value;

/// A weakness of a problem that does not make it unsound.
pub enum Concern {
    Stray(Stray),
    NoSecondSolution,
    /// The rules' `generate` made so many inputs that are not valid.
    InvalidInputs {
        count: usize,
    },
    NoLargestInput,
    /// Nearly all of the generated inputs have one answer.
    UniformAnswers {
        answer: Value,
        times: usize,
        inputs: usize,
    },
    /// The checker accepts every answer that is damaged in this way.
    LenientChecker {
        damage: &'static str,
    },
    UnreachedBounds {
        parameter: String,
        bounds: Vec<Bound>,
    },
    UnusedAnswer(Value),
    /// Two cases have the same `input` or the same `name`.
    DuplicateCases {
        cases: [CasePlace; 2],
        shared: &'static str,
    },
}

/// One end of a constraint.
#[derive(Clone)]
pub enum Bound {
    /// `key` is that of problem.toml, such as `rows`.
    Size {
        key: &'static str,
        size: usize,
    },
    Value(Value),
}

pub struct CasePlace {
    pub name: String,
    pub file: String,
    pub line: usize,
}

impl CasePlace {
    pub(super) fn of(case: &Case) -> Self {
        Self { name: case.name.clone(), file: case.file.to_string(), line: case.line }
    }
}
