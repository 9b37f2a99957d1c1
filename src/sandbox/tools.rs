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
pub fn program_override(variable: &str) -> Option<OsString> {
    env::var_os(variable).filter(|name| !name.is_empty())
}

/// The program that a shell would run for `name`. Links are kept: a virtual environment is one.
pub fn which(name: impl AsRef<OsStr>) -> Option<PathBuf> {
    let name = Path::new(&name);
    let is_executable = |path: &PathBuf| {
        path.metadata().is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0)
    };
    let has_folder = name.components().count() > 1;
    let candidates: Vec<PathBuf> = if has_folder {
        vec![name.to_owned()]
    } else {
        env::split_paths(&env::var_os("PATH")?).map(|folder| folder.join(name)).collect()
    };
    let found = candidates.into_iter().find(is_executable)?;
    std::path::absolute(found).ok()
}

/// Runs one of the user's tools, not contained, and returns what it prints: its standard output,
/// or its standard error if that is all there is.
pub fn ask(invocation: Invocation) -> Result<String> {
    let name = invocation.program.display().to_string();
    let finished =
        Process::run(invocation, Policy::uncontained(Role::Tool), Duration::from_secs(60))?;
    if !finished.succeeded() {
        let reason = head(finished.stderr.trim(), 400);
        return Err(Diagnostic::new(format!("{name} does not work: {reason}")));
    }
    let output = if finished.stdout.trim().is_empty() { finished.stderr } else { finished.stdout };
    Ok(output.trim().to_owned())
}
