//! From the paths that a user names to solutions, each with its problem.
//!
//! `finder` takes each file on its own. Then `imports` and `drift` look at them all together,
//! `trial` chooses among problems that have the same function, and `unknown` drafts those that are
//! not here.

mod drafted;
mod drift;
mod finder;
pub mod imports;
mod namesakes;
mod search;
mod trial;
mod unknown;

use std::cell::LazyCell;
use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

pub use search::is_passed_over;

use crate::browser::Site;
use crate::diagnostic::Result;
use crate::diagnostic::text::short_path;
use crate::judge::{Settings, Warning};
use crate::language::recognise::{self, Basis, Recognition};
use crate::language::{Language, Source};
use crate::problem::{Index, Problem, Workspace};
use drafted::Drafted;
use finder::Finder;
use unknown::Drafter;

/// What the user has said of the solutions.
pub struct Query<'a> {
    pub paths: &'a [PathBuf],
    /// The command line that runs a solution, if the judge is not to build it.
    pub command: Option<&'a str>,
    pub language: Option<&'static dyn Language>,
    pub problem: Option<Arc<Problem>>,
    /// How a file is run where only trying it tells its problem.
    pub settings: Settings,
    /// Writes one of the judge's own commands as the user would type it.
    pub spell_command: &'a dyn Fn(&[&str]) -> String,
}

pub struct Findings {
    pub candidates: Vec<Candidate>,
    /// The files in the folders that are no solutions, and that no solution imports.
    pub passed_over: Vec<PathBuf>,
}

pub enum Code {
    Source(Source),
    Command(String, Option<PathBuf>),
    Page(Arc<Site>),
}

/// A solution whose problem is settled.
pub struct Candidate {
    pub name: String,
    /// Its code and its problem, or why one of them is not known.
    pub known: Result<(Code, Arc<Problem>)>,
    /// Why its problem may not be the one that was meant.
    pub warning: Option<Warning>,
    /// Its problem is not here, and was drafted from its own examples.
    pub drafted: Option<Drafted>,
    /// The numbers of the problems that are not here, and that it may be for instead.
    pub lookalikes: Vec<u64>,
}

impl From<Submission> for Candidate {
    fn from(submission: Submission) -> Self {
        let Submission { name, code, recognised, warning, drafted, lookalikes } = submission;
        let known = code.and_then(|code| Ok((code, recognised?.problem)));
        Self { name, known, warning, drafted, lookalikes }
    }
}

/// A file or a page that was found, with what it says about its problem on its own.
pub struct Submission {
    pub name: String,
    pub code: Result<Code>,
    pub recognised: Recognition,
    /// Why its problem may not be the one that was meant.
    pub warning: Option<Warning>,
    /// Its problem is not here, and was drafted from its own examples.
    pub drafted: Option<Drafted>,
    /// The numbers of the problems that are not here, and that it may be for instead.
    pub lookalikes: Vec<u64>,
}

pub fn find(query: &Query<'_>, workspace: &Workspace) -> Findings {
    let index = LazyCell::new(|| Index::of(workspace));
    let finder = Finder {
        command: query.command,
        language: query.language,
        chosen: query.problem.clone(),
        index: &|| &index,
    };
    let mut passed_over = Vec::new();
    let mut found = Vec::new();
    for path in query.paths {
        found.extend(finder.at(path, &mut passed_over));
    }
    if let (Some(line), []) = (query.command, query.paths) {
        found.push(finder.submission(line.to_owned(), Ok(Code::Command(line.to_owned(), None))));
    }
    imports::drop_used_files(&mut passed_over, &found);
    imports::drop_helper_files(&mut found);
    if query.problem.is_none() {
        reconsider(&mut found, query, &index);
    }
    Findings { candidates: found.into_iter().map(Candidate::from).collect(), passed_over }
}

/// Looks again at the problems that were recognised, since the user has named none.
fn reconsider(submissions: &mut [Submission], query: &Query<'_>, index: &Index<'_>) {
    drift::check(submissions, index);
    let drafter = Drafter { index, settings: &query.settings, spell_command: query.spell_command };
    let named: HashSet<String> = query.paths.iter().map(|path| short_path(path)).collect();
    for submission in submissions {
        let is_named = named.contains(&submission.name);
        trial::settle(submission, index, &query.settings);
        drafter.reconsider(submission, is_named);
        submission.lookalikes = lookalikes_of(submission, index);
    }
}

/// The numbers of the problems that are not here, and that a submission may be for.
fn lookalikes_of(submission: &Submission, index: &Index<'_>) -> Vec<u64> {
    match &submission.recognised {
        Ok(recognised) if recognised.basis != Basis::Named => {
            recognise::lookalikes(&submission.name, recognised.problem.slug(), index)
        }
        _ => Vec::new(),
    }
}

/// Whether the workspace itself defines `problem`.
fn is_own(problem: &Problem, index: &Index<'_>) -> bool {
    index.named(problem.slug()).is_some_and(|indexed| indexed.is_own)
}
