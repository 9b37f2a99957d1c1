//! Telling what tools leave in a folder from what a student wrote.

use crate::language::{self, Environment};

/// Whether an operating system, an editor or an archiver made the file or folder of this name.
pub fn is_clutter(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("~$")
        || ["__macosx", "thumbs.db", "desktop.ini"].contains(&&*name.to_lowercase())
}

/// Whether the folder `name` holds libraries or build products. It lies in the folder `parent`, and
/// `parent_has` tells whether a file of some name lies there too.
///
/// An environment is not passed over as a whole, since students do save their work in one.
pub fn is_installed(name: &str, parent: &str, parent_has: &dyn Fn(&str) -> bool) -> bool {
    let is_installed_in = |environment: &Environment| {
        if environment.has_part(name) {
            environment.is_named(parent) || parent_has(environment.marker)
        } else {
            environment.library_folders.contains(&name)
        }
    };
    let is_generated = language::ALL
        .iter()
        .any(|known| known.facts().conventions.generated_folders.contains(&name));
    is_generated && !is_environment(name) || Environment::all().any(is_installed_in)
}

pub fn is_environment(name: &str) -> bool {
    Environment::all().any(|environment| environment.is_named(name))
}

/// Whether the file at `path` marks its folder as an environment.
pub fn is_marker(path: &str) -> bool {
    Environment::all().any(|environment| path.ends_with(environment.marker))
}
