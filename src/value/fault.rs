//! Why a written value was refused, before it is known which file it came from.

use std::ops::{Deref, DerefMut};

use super::MAX_CELLS;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::text::grouped;

/// It is one pointer, since a function that may fail with it is called for each cell of a case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Details {
    pub message: String,
    pub help: String,
    /// The indices that lead to the offending part, outermost first.
    pub path: Vec<usize>,
}

impl Fault {
    #[cold]
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self(Box::new(Details { message: message.into(), help: help.into(), path: Vec::new() }))
    }

    pub fn too_large() -> Self {
        let limit = grouped(MAX_CELLS);
        Self::new(format!("over the limit of {limit} cells in one value"), "use a smaller one")
    }

    /// Notes that the fault lies inside item `index`.
    #[cold]
    pub fn within(mut self, index: usize) -> Self {
        self.path.insert(0, index);
        self
    }

    pub fn with_message(mut self, message: String) -> Self {
        self.message = message;
        self
    }

    pub fn with_help(mut self, help: String) -> Self {
        self.help = help;
        self
    }

    pub fn into_message(self) -> String {
        self.0.message
    }

    /// The error for the value called `name`, such as "board[2][0]: …".
    pub fn about(&self, name: &str) -> Diagnostic {
        let path: String = self.path.iter().map(|index| format!("[{index}]")).collect();
        Diagnostic::new(format!("{name}{path}: {}", self.message)).help(&self.help)
    }
}

impl Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Fault {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}
