//! Drafting a problem from what people bring: a statement, a starter, or a solution's comments.

mod constraints;
mod from_file;
mod inference;
mod powers;
mod signature;
mod statement;
mod whole;
mod widths;
mod words;

pub use constraints::constraints;
pub use from_file::{Draft, example_files, may_have_examples, problem_of, slug_of, statement_of};
pub use inference::{Inferred, arranged, cases, left_out};
pub use signature::{declared_in, is_own_notation};
pub use whole::Whole;
pub use widths::interface;

use crate::problem::writer::{Entry, InputTable};
use crate::value::Value;

/// A problem's statement, taken apart.
#[derive(Debug, Default)]
pub struct Statement {
    pub title: Option<String>,
    /// The number before the title.
    pub number: Option<u64>,
    pub difficulty: Option<&'static str>,
    /// The whole statement, for spec.md.
    pub markdown: String,
    /// What it says before and after the examples and the constraints, with no markup.
    pub prose: String,
    pub examples: Vec<Example>,
    /// One for each constraint, with no markup. A power that the source marks as one reads `10^4`.
    pub constraints: Vec<String>,
    /// The source was plain text, in which a power may have been flattened to `104`.
    pub may_be_flattened: bool,
    /// What looked like an example, and could not be read as one.
    pub unread_examples: Vec<String>,
    /// The code that was copied along with it.
    pub starter: Option<String>,
}

impl Statement {
    /// Whether it gives the answer to any of its examples.
    pub fn has_outputs(&self) -> bool {
        self.examples.iter().any(|example| example.output.is_some())
    }
}

/// An example whose values have no types yet. For a class, the inputs are its two arrays.
#[derive(Debug, PartialEq)]
pub struct Example {
    pub inputs: Vec<ExampleInput>,
    pub output: Option<Value>,
    /// The output as it was written, for one such as `2, nums = [1,2,_]` that is no single value.
    pub output_text: String,
    pub explanation: String,
}

#[derive(Debug, PartialEq)]
pub struct ExampleInput {
    pub name: Option<String>,
    pub value: Value,
}

/// What a statement says of its inputs and answers.
#[derive(Debug, Clone, Default)]
pub struct Understood {
    /// The `[input.NAME]` tables of problem.toml.
    pub input_tables: Vec<InputTable>,
    /// The entries of its `[answer]` table, but for `in_place`.
    pub answer_entries: Vec<Entry>,
    /// The constraints that no key enforces, as they were written.
    pub unchecked: Vec<String>,
    /// Sentences for the user, such as the one that says that 104 was read as 10^4.
    pub notes: Vec<String>,
    /// The numbers that were read as flattened powers wherever the constraints have them.
    pub powers: Vec<String>,
}
