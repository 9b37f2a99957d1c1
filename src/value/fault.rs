//! Why a written value was refused, before it is known which file it came from.

use std::ops::{Deref, DerefMut};

use super::{MAX_CELLS, Param};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::text::grouped;

/// The details are boxed to keep a `Result` small, since one is returned for each cell of a case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault(Box<Details>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Details {
    pub message: String,
    pub help: String,
    /// The indices that lead to the offending part, outermost first.
    pub path: Vec<usize>,
}

/// A fault in one part of an input.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InputFault {
    /// The index of the part.
    pub part: usize,
    pub fault: Fault,
}

impl InputFault {
    /// The error for an input whose parts are for these `params`.
    pub fn about(&self, params: &[Param]) -> Diagnostic {
        self.fault.about(&params[self.part].name)
    }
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

    /// Notes that the fault lies in the input's part with the index `part`.
    pub fn in_part(self, part: usize) -> InputFault {
        InputFault { part, fault: self }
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
