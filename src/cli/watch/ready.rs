//! Getting ready for the next save.
//!
//! Only processes are kept ready. The file, its problem and the cases are all read after the save.

use std::io::{self, Read};
use std::sync::Arc;

use super::subject::Subject;
use crate::cli::Context;
use crate::diagnostic::{OrFail, Result};
use crate::language::{self, Source, recognise};
use crate::problem::{File, Index};

/// The variable that is set for a command which the pane has started ahead of a save.
pub const AHEAD_VARIABLE: &str = "GRIDJUDGE_AHEAD";

/// Starts the runtimes that the next version of the file is likely to need.
pub fn start_spares(subject: Option<&Subject>, context: &Context) {
    if let Some(subject) = subject {
        // What is wrong with the file or its problem is for the next run to say.
        let _ = try_to_start_spares(subject, context);
    }
}

/// This prints nothing, and runs none of the user's code.
fn try_to_start_spares(subject: &Subject, context: &Context) -> Result<()> {
    let language = subject.lang.as_deref().map(language::named).transpose()?;
    let source = Source::read(&File::Disk(subject.file.clone()), language)?;
    if source.language.facts().spare_driver.is_none() {
        return Ok(());
    }
    let workspace = context.global.workspace()?;
    let problem = match &subject.problem {
        Some(name) => Arc::new(workspace.find(name)?),
        None => recognise::problem_of(&source.name, Some(&source), &Index::of(&workspace))?.problem,
    };
    let settings = context.judging.settings();
    let memory_mb = settings.memory_limit_mb.unwrap_or(problem.limits.memory_mb);
    language::start_spares(&source, &problem.interface()?, settings.contained, memory_mb);
    Ok(())
}

/// If the pane has started this command ahead of a save, gets ready and waits for the pane's word.
/// It is an error if the pane has gone instead.
pub fn wait_for_save(subject: Option<&Subject>, context: &Context) -> Result<()> {
    if std::env::var_os(AHEAD_VARIABLE).is_none() {
        return Ok(());
    }
    start_spares(subject, context);
    io::stdin().read_exact(&mut [0]).cannot("wait for a save")
}
