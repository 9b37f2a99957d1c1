//! Problems: their signatures, constraints and cases, and where they are found.

mod answer;
mod answer_types;
mod arrays;
pub mod calls;
pub mod cases;
mod constraint;
mod display;
mod document;
mod examples;
mod file;
mod flaws;
mod folder;
mod formula;
mod index;
mod kind;
mod manifest;
pub mod page;
pub mod paste;
mod placeholder;
mod reading;
mod replace;
pub mod scaffold;
mod set;
pub mod store;
mod strays;
mod table;
mod verdict;
mod workspace;
pub mod writer;

use std::collections::BTreeMap;

use serde::Deserialize;

pub use answer::AnswerSpec;
pub use cases::Case;
pub use constraint::{
    Bounds, Constraint, Constraints, Find, Form, Pointer, edges, is_rotated, members,
};
pub use display::{DisplaySpec, Moves, Side};
pub use file::{File, built_in_slugs};
pub use folder::Folder;
pub use index::{Index, IndexedProblem};
pub use kind::{ClassSpec, FunctionSpec, ProblemKind};
pub use set::Set;
pub use strays::{Stray, StrayReason};
pub use verdict::Verdict;
pub use workspace::Workspace;

use crate::diagnostic::text::count;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::MAX_FILE_BYTES;
use crate::value::{Input, InputFault, Interface, Param, Value, leaves};

/// The version of the file formats and JSON reports that this build reads and writes.
pub const FORMAT: i64 = 1;

#[derive(Debug)]
pub struct Problem {
    pub folder: Folder,
    pub title: String,
    pub difficulty: Option<String>,
    pub tags: Vec<String>,
    pub aliases: Vec<String>,
    pub hints: Vec<String>,
    pub kind: ProblemKind,
    /// The parts of an input, in order.
    pub inputs: Vec<Param>,
    pub limits: ProblemLimits,
    pub constraints: Constraints,
    /// Every input that meets the constraints is valid, whatever the rules generate.
    pub all_inputs_valid: bool,
    /// What an input must meet, in words, although no constraint or rule enforces it. An input that
    /// the judge makes up may then be one that the problem forbids.
    pub unchecked: Vec<String>,
    pub answer: AnswerSpec,
    pub display: DisplaySpec,
    pub exhaustive: Option<Exhaustive>,
    pub mistakes: BTreeMap<String, Mistake>,
}

/// The limits of one case, for compiled code.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ProblemLimits {
    pub time_ms: u64,
    pub memory_mb: u64,
}

impl ProblemLimits {
    pub const MAX_TIME_MS: u64 = 3_600_000;
    pub const MAX_MEMORY_MB: u64 = 65_536;
}

impl Default for ProblemLimits {
    fn default() -> Self {
        Self { time_ms: 1000, memory_mb: 256 }
    }
}

/// The small inputs, all of which can be tried.
#[derive(Debug)]
pub struct Exhaustive {
    pub constraints: Constraints,
    /// Every prefix of a valid list is valid, so a search need not extend an invalid one.
    pub prefix_closed: bool,
}

#[derive(Debug)]
pub struct Mistake {
    /// Any of these will do.
    pub verdicts: Vec<Verdict>,
    pub hint: String,
    /// Why its `base` and `replace` give no file. Only `verify` reports this: the problem can be
    /// judged without the mistake, and a copy for students has no base at all.
    pub edit_error: Option<Diagnostic>,
}

/// What a problem's `rules` file says, for the modules that cannot run it themselves.
pub trait Rules {
    /// For each input, which must meet the constraints, whether it is valid.
    fn valid(&mut self, inputs: &[Input]) -> Result<Vec<bool>>;

    /// An input for each `(seed, size)`, or `None` if the rules have no generator.
    fn generate(&mut self, seeds_and_sizes: &[(i32, usize)]) -> Result<Option<Vec<Input>>>;
}

impl Problem {
    /// A problem that is only in memory, from the texts of its problem.toml and of a case file.
    pub fn drafted(slug: &str, manifest: &str, cases: &str) -> Result<Self> {
        Self::load(Folder::drafted(slug, manifest, cases))
    }

    pub fn is_drafted(&self) -> bool {
        self.folder.is_drafted()
    }

    pub fn slug(&self) -> &str {
        &self.folder.slug
    }

    /// The Markdown of spec.md; nothing if there is no such file.
    pub fn statement(&self) -> Result<String> {
        match &self.folder.spec {
            Some(file) => file.text(MAX_FILE_BYTES),
            None => Ok(String::new()),
        }
    }

    /// What a source file must offer, or the error for a problem that takes none.
    pub fn interface(&self) -> Result<Interface> {
        self.kind.interface().ok_or_else(|| {
            Diagnostic::new(format!("{} asks for a page, and not for a source file", self.slug()))
        })
    }

    pub fn constraint(&self, at: usize) -> &Constraint {
        self.constraints.of(&self.inputs[at].name)
    }

    pub fn form(&self, at: usize) -> Form {
        self.constraints.form(&self.inputs[at])
    }

    /// Whether an input is a few scalars, with no list or board that could grow or be cut.
    pub fn takes_only_scalars(&self) -> bool {
        self.inputs.iter().all(|param| param.ty.depth() == 0)
    }

    /// Whether the answer fills in the blanks of an input.
    pub fn is_puzzle(&self) -> bool {
        (0..self.inputs.len()).any(|at| self.constraint(at).blank.is_some())
    }

    /// The input that is a sequence of moves: the only array of a function, where every prefix of
    /// a valid one is valid.
    pub fn sequence(&self) -> Option<usize> {
        if !self.exhaustive.as_ref()?.prefix_closed || self.kind.is_class() {
            return None;
        }
        let is_array = |&at: &usize| self.form(at).has_size();
        let mut arrays = (0..self.inputs.len()).filter(is_array);
        match (arrays.next(), arrays.next()) {
            (Some(only), None) if matches!(self.form(only), Form::Board | Form::List) => Some(only),
            _ => None,
        }
    }

    /// Checks an input against the constraints.
    pub fn check(&self, input: &[Value]) -> std::result::Result<(), InputFault> {
        self.constraints.check(&self.kind, input)
    }

    /// Whether `actual` is the answer `expected`, allowing for order and rounding as declared.
    pub fn same_answer(&self, input: &[Value], expected: &Value, actual: &Value) -> bool {
        match &self.kind {
            ProblemKind::Function(spec) => {
                self.answer.matches(expected, actual, spec.answer_type())
            }
            ProblemKind::Class(class) => {
                actual.items().len() == expected.items().len()
                    && self.first_wrong_call(class, input, expected, actual).is_none()
            }
            ProblemKind::Page(page) => page.differences(expected, actual).next().is_none(),
        }
    }

    /// For a class, the first call whose result differs.
    pub fn first_wrong_call(
        &self,
        class: &ClassSpec,
        input: &[Value],
        expected: &Value,
        actual: &Value,
    ) -> Option<usize> {
        let results = expected.items().iter().zip(actual.items());
        calls::each(class, input).zip(results).position(|((function, _), (wanted, got))| {
            !self.answer.matches(wanted, got, &function.returns)
        })
    }

    /// An input's size in a few characters: "300×300", "5 moves".
    pub fn size_of(&self, input: &[Value]) -> String {
        match self.kind {
            ProblemKind::Function(_) => self.size_of_arguments(input),
            ProblemKind::Class(_) => {
                count(input[calls::NAMES].items().len().saturating_sub(1), "call")
            }
            ProblemKind::Page(_) => count(input[page::STEPS].items().len(), "step"),
        }
    }

    /// The size of the largest of a function's arguments.
    fn size_of_arguments(&self, input: &[Value]) -> String {
        // A pointer into a board says nothing of the size, so any other argument goes before it.
        let weight = |&at: &usize| {
            let is_pointer = matches!(self.form(at), Form::Pointer);
            (!is_pointer, self.inputs[at].ty.holds_nodes(), input[at].cells())
        };
        let Some(at) = (0..input.len()).rev().max_by_key(weight) else {
            return "no input".to_owned();
        };
        let (rows, cols) = input[at].shape();
        match self.form(at) {
            Form::Board => format!("{rows}×{cols}"),
            Form::List if self.inputs[at].ty.holds_nodes() => {
                count(leaves(&input[at]).len(), "node")
            }
            Form::Tree | Form::Graph | Form::RandomList => count(input[at].length(), "node"),
            Form::List if self.display.moves.is_some() => count(rows, "move"),
            Form::List => count(input[at].part_count(), "item"),
            Form::Scalar | Form::Pointer => format!("{} = {}", self.inputs[at].name, input[at]),
        }
    }
}

#[cfg(test)]
impl Problem {
    pub fn from_text(manifest: &'static str) -> Self {
        Self::load(Folder::with_manifest(manifest)).unwrap()
    }

    /// A problem that has these keys under `[input]`, and answers with an int.
    pub fn with_inputs(signature: &str, inputs: &str) -> Self {
        let text = format!("title = 'T'\nsignature = '{signature} -> int'\n[input]\n{inputs}");
        Self::from_text(text.leak())
    }

    pub fn built_in(slug: &str) -> Self {
        Workspace::built_in().problem(slug).unwrap()
    }
}
