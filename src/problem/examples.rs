//! The cases that a candidate may run during an assessment: the examples, and their own.

use std::path::Path;

use super::{Case, File, Problem, cases, store};
use crate::diagnostic::Diagnostic;

const EXAMPLES_FILE: &str = "examples.toml";
/// So many of the smallest cases stand in for the examples of a problem that has none.
const STAND_INS: usize = 2;

impl Case {
    /// Whether it comes from the file of the problem's examples.
    pub fn is_example(&self) -> bool {
        Path::new(&*self.file).ends_with(EXAMPLES_FILE)
    }
}

impl Problem {
    /// Reads those cases as [`cases::load`] does.
    pub fn examples_and_own_cases(&self) -> (Vec<Case>, Vec<Diagnostic>) {
        let (own, others): (Vec<&File>, Vec<&File>) =
            self.folder.cases.iter().partition(|file| self.is_users_own(file));
        let read_visible = |files: &[&File]| {
            let (mut loaded, errors) = cases::load_from(self, files.iter().copied());
            loaded.retain(|case| !case.hidden);
            (loaded, errors)
        };
        let examples = others.iter().copied().filter(|file| file.path().ends_with(EXAMPLES_FILE));
        let (mut chosen, mut errors) = read_visible(&Vec::from_iter(examples));
        if chosen.is_empty() {
            (chosen, errors) = read_visible(&others);
            chosen.truncate(STAND_INS);
        }
        let (own_cases, own_errors) = read_visible(&own);
        chosen.extend(own_cases);
        chosen.sort_by_cached_key(Case::cells);
        errors.extend(own_errors);
        (chosen, errors)
    }

    /// Whether `add` writes to the file, or it is on disk although the problem is built in.
    fn is_users_own(&self, file: &File) -> bool {
        let is_built_in = matches!(self.folder.manifest(), Ok(File::BuiltIn { .. }));
        file.path().ends_with(store::FILE_NAME) || is_built_in && file.on_disk().is_some()
    }
}
