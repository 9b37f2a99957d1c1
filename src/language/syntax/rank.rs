//! Which of several functions with an entry point's name is the entry point.
//!
//! The drivers of Python, Java and Node choose at run time, and follow the same order.

use super::Declaration;

/// Where a function is declared. The later ones are the likelier.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Home {
    Elsewhere,
    TopLevel,
    /// Where the starter has it.
    Usual,
}

/// The greatest is the entry point. Each field outweighs all those after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    is_public: bool,
    takes_arguments: bool,
    home: Home,
    has_usual_name: bool,
    lacks_trailing_underscore: bool,
}

impl Declaration<'_> {
    /// `takes_arguments` says whether it can be called with just the problem's arguments.
    pub fn rank(&self, usual_name: &str, takes_arguments: bool, home: Home) -> Rank {
        let has_usual_name = self.name == usual_name;
        let is_public = has_usual_name || !self.name.starts_with('_');
        let lacks_trailing_underscore = !self.name.ends_with('_');
        Rank { is_public, takes_arguments, home, has_usual_name, lacks_trailing_underscore }
    }
}
