//! How much time and memory one formula may take.

use std::borrow::Cow;

use crate::diagnostic::text::grouped;
use crate::value::{Fault, MAX_CELLS, Value};

const MAX_STEPS: usize = 50_000_000;
/// The most list items and characters that a formula may make, those that it drops again included.
const MAX_PARTS: usize = 2 * MAX_CELLS;

#[derive(Default)]
pub struct Budget {
    steps: usize,
    parts: usize,
}

impl Budget {
    #[inline]
    pub fn spend_steps(&mut self, steps: usize) -> Result<(), Fault> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > MAX_STEPS {
            return Err(over_the_limit(MAX_STEPS, "steps"));
        }
        Ok(())
    }

    /// Is called before the `parts` are made.
    #[inline]
    pub fn spend_parts(&mut self, parts: usize) -> Result<(), Fault> {
        self.parts = self.parts.saturating_add(parts);
        if self.parts > MAX_PARTS {
            return Err(over_the_limit(MAX_PARTS, "items and characters"));
        }
        Ok(())
    }

    /// The value itself, or a copy if it is only borrowed.
    #[inline]
    pub fn own(&mut self, value: Cow<'_, Value>) -> Result<Value, Fault> {
        match value {
            Cow::Owned(value) => Ok(value),
            Cow::Borrowed(value) => {
                self.spend_parts(parts_within(value))?;
                Ok(value.clone())
            }
        }
    }
}

/// The list items and characters in `value`, at any depth.
pub fn parts_within(value: &Value) -> usize {
    match value {
        Value::List(items) => items.len() + items.iter().map(parts_within).sum::<usize>(),
        Value::Text(text) => text.len(),
        _ => 0,
    }
}

#[cold]
fn over_the_limit(limit: usize, what: &str) -> Fault {
    let message = format!("the formula is over the limit of {} {what}", grouped(limit));
    Fault::new(message, "make a smaller value, or make it with less work")
}
