//! Two values that are compared, and the words that set one against the other.

use super::sides::Sides;
use crate::diagnostic::text::{count, grouped};
use crate::value::Value;

/// What the actual answer is called.
pub const YOURS: &str = "yours";

#[derive(Clone, Copy)]
pub struct Pair<'a> {
    pub values: Sides<&'a Value>,
    pub labels: Sides<&'a str>,
    /// Whether they are one argument before and after a call, and not two answers.
    is_change: bool,
}

impl<'a> Pair<'a> {
    pub fn of_answers(expected: &'a Value, actual: &'a Value) -> Self {
        Self {
            values: Sides { expected, actual },
            labels: Sides { expected: "expected", actual: YOURS },
            is_change: false,
        }
    }

    pub fn of_change(before: &'a Value, after: &'a Value) -> Self {
        Self {
            values: Sides { expected: before, actual: after },
            labels: Sides { expected: "before", actual: "after" },
            is_change: true,
        }
    }

    /// Other values under the same labels, such as an item of each.
    pub fn with(self, values: Sides<&'a Value>) -> Self {
        Self { values, ..self }
    }

    pub fn items(&self) -> Sides<&'a [Value]> {
        self.values.map(Value::items)
    }

    /// A sentence on the first difference, which is at `place`, and on what each side has there.
    pub fn first_difference(&self, place: &str, contents: Sides<String>) -> String {
        let Sides { expected: wanted, actual: found } = contents;
        let contrast = if self.is_change {
            format!("it had {wanted}, and now has {found}")
        } else {
            format!("expected {wanted}, but {} has {found}", self.labels.actual)
        };
        format!("The first difference is {place}: {contrast}.")
    }

    /// A sentence on how many of `noun` each side has, if that differs.
    pub fn lengths(&self, lengths: Sides<usize>, noun: &str) -> Option<String> {
        let Sides { expected: wanted, actual: found } = lengths;
        if wanted == found {
            return None;
        }
        let (wanted, found) = (count(wanted, noun), grouped(found));
        Some(if self.is_change {
            format!("It had {wanted}, and now has {found}.")
        } else {
            format!("Expected {wanted}; {} has {found}.", self.labels.actual)
        })
    }
}

/// A place in a sequence, for use in a sentence.
pub fn at_index(index: usize) -> String {
    format!("at index {}", grouped(index))
}
