//! A build described as data: the files to write, and the commands to run on them.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cache::write_file;
use super::{BuildError, spares};
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::sandbox::{Invocation, Policy, Process};

/// How to make one folder of the cache.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Recipe {
    /// Written first, by their paths within the folder.
    pub files: Vec<(String, String)>,
    /// Run in the folder, in order. The folder moves afterwards, so they must use relative paths.
    pub steps: Vec<Invocation>,
    /// What the steps may read besides the toolchain, such as other builds.
    pub readable: Vec<PathBuf>,
    /// Products that are to be run. A contained linker cannot mark them so itself.
    pub executables: Vec<String>,
}

impl Recipe {
    /// Fills the empty `folder`. Each step runs under `policy`, and may take until the `timeout`.
    pub(super) fn follow(
        &self,
        folder: &Path,
        policy: Policy,
        timeout: Duration,
    ) -> Result<(), BuildError> {
        for (name, text) in &self.files {
            write_file(folder, Path::new(name), text.as_bytes())?;
        }
        let policy = policy.in_folder(folder);
        for step in &self.steps {
            run_step(step, &policy, folder, timeout)?;
        }
        for name in &self.executables {
            let path = folder.join(name);
            fs::set_permissions(&path, fs::Permissions::from_mode(0o755))
                .cannot_at("prepare", &path)?;
        }
        Ok(())
    }
}

/// A driver's sources, as the files of a recipe.
pub fn owned(files: &[(&str, &str)]) -> Vec<(String, String)> {
    files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())).collect()
}

fn run_step(
    step: &Invocation,
    policy: &Policy,
    folder: &Path,
    timeout: Duration,
) -> Result<(), BuildError> {
    let finished = match spares::compiler::run(step, policy, folder, timeout) {
        Some(finished) => finished,
        None => Process::run(step.clone(), policy.clone(), timeout)?,
    };
    if finished.succeeded() {
        return Ok(());
    }
    let words = (finished.stdout + &finished.stderr).replace(&format!("{}/", folder.display()), "");
    if words.contains("No space left on device") {
        let message = format!("the disk that holds {} is full", folder.display());
        return Err(Diagnostic::new(message).into());
    }
    Err(BuildError::Rejected(match finished.exit {
        Some(_) if !words.trim().is_empty() => words,
        Some(exit) => format!("The compiler {exit}."),
        None => format!("The compiler was stopped after {} seconds.", timeout.as_secs()),
    }))
}
