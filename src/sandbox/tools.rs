//! The user's own programs: finding one, and asking it a question.

use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{Invocation, Policy, Process, Role};
use crate::diagnostic::text::head;
use crate::diagnostic::{Diagnostic, Result};

/// The program that `variable` names in place of the usual one. An empty variable is an unset one.
pub fn chosen_by(variable: &str) -> Option<OsString> {
    env::var_os(variable).filter(|name| !name.is_empty())
}

/// The program that a shell would run for `name`. Links are kept: a virtual environment is one.
pub fn which(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    let name = Path::new(&name);
    let runnable = |path: &PathBuf| {
        path.metadata().is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0)
    };
    let found = match name.components().count() > 1 {
        true => Some(name.to_owned()).filter(runnable),
        false => {
            env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(name)).find(runnable)
        }
    };
    std::path::absolute(found?).ok()
}

/// Runs one of the user's tools, not contained, and returns what it prints: its standard output,
/// or its standard error if that is all there is.
pub fn ask(invocation: Invocation) -> Result<String> {
    let name = invocation.program.display().to_string();
    let finished =
        Process::run(invocation, Policy::new(Role::Tool, false), Duration::from_secs(60))?;
    if !finished.succeeded() {
        return Err(Diagnostic::new(format!(
            "{name} does not work: {}",
            head(finished.stderr.trim(), 400)
        )));
    }
    Ok(if finished.stdout.trim().is_empty() { finished.stderr } else { finished.stdout }
        .trim()
        .to_owned())
}
