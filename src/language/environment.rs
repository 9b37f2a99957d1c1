//! The folders in which a language's tools install libraries for one project.

use super::ALL;

/// How such a folder is laid out. Python's virtual environment is one.
pub struct Environment {
    /// The file that marks it.
    pub marker: &'static str,
    /// What people usually call it, in lower case.
    pub names: &'static [&'static str],
    /// The folders that the tools make in it, in lower case.
    pub parts: &'static [&'static str],
    /// The folders that hold libraries, wherever they lie.
    pub library_folders: &'static [&'static str],
}

impl Environment {
    /// Those of every language.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        ALL.iter().filter_map(|language| language.facts().conventions.environment)
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.names.contains(&&*name.to_lowercase())
    }

    pub fn has_part(&self, name: &str) -> bool {
        self.parts.contains(&&*name.to_lowercase())
    }
}
