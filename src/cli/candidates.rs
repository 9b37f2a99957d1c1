//! The arguments that name solutions, which `test`, `compare` and `explain` share.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Context;
use super::shard::Shard;
use crate::browser::Site;
use crate::diagnostic::text::{path_argument, short_path};
use crate::diagnostic::{OrFail, Result};
use crate::language::{self, Language};
use crate::report;
pub use crate::report::submissions::warnings;
use crate::submissions::{self, Findings, Query};
pub use crate::submissions::{Candidate, Code};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Files as they were written for LeetCode, or folders to search for them; for a page, an HTML
    /// file, a folder with an index.html, or a loopback URL
    #[arg(value_name = "PATH", required_unless_present = "command")]
    pub paths: Vec<PathBuf>,
    /// The problem, if the file does not tell
    #[arg(long, value_name = "P")]
    pub problem: Option<String>,
    /// The language, if the file's extension does not tell
    #[arg(long, value_name = "L", conflicts_with = "command")]
    pub lang: Option<String>,
    /// Run CMD, which reads one JSON object of inputs per line and prints one JSON answer per line.
    /// PATH, if given, takes the place of {} or is added at the end
    #[arg(long, value_name = "CMD")]
    pub command: Option<String>,
    /// Judge only the Kth of N even parts of the solutions
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
}

impl Args {
    pub fn of_file(path: PathBuf, problem: Option<String>, lang: Option<String>) -> Self {
        Self { paths: vec![path], problem, lang, command: None, shard: None }
    }

    /// If just one source file is named, its language, as far as the command line tells.
    pub fn language_of_only_file(&self) -> Option<&'static dyn Language> {
        let ([path], None) = (&self.paths[..], &self.command) else { return None };
        match &self.lang {
            _ if !path.is_file() => None,
            Some(name) => language::named(name).ok(),
            None => language::of_path(path),
        }
    }

    pub fn candidates(&self, context: &Context) -> Result<Vec<Candidate>> {
        let workspace = context.global.workspace()?;
        let steps = context.global.steps();
        let query = Query {
            paths: &self.paths,
            command: self.command.as_deref(),
            language: self.lang.as_deref().map(language::named).transpose()?,
            problem: self
                .problem
                .as_ref()
                .map(|name| workspace.find(name))
                .transpose()?
                .map(Arc::new),
            settings: context.judging.settings(),
            spell_command: &|arguments| steps.command(arguments),
        };
        let Findings { mut candidates, passed_over } = submissions::find(&query, &workspace);
        for warning in report::passed_over::warnings(&passed_over) {
            context.terminal.warn(&warning);
        }
        let Some(shard) = self.shard else { return Ok(candidates) };
        // A path that is not there must not pass for an empty shard.
        for path in self.paths.iter().filter(|path| !Site::is_named_by(path)) {
            path.metadata().cannot_at("read", path)?;
        }
        candidates.sort_by(|a, b| Path::new(&a.name).cmp(Path::new(&b.name)));
        candidates.dedup_by(|a, b| a.name == b.name);
        Ok(shard.take(candidates))
    }

    /// The command `verb` for `file` with `flags`, and with those of the user's flags that it needs
    /// to mean the same.
    pub fn command_line(
        &self,
        verb: &str,
        file: &str,
        flags: &[&str],
        context: &Context,
    ) -> String {
        let file = path_argument(Path::new(file));
        let mut words = vec![verb, &file];
        for (flag, value) in [("--problem", &self.problem), ("--lang", &self.lang)] {
            if let Some(value) = value {
                words.extend([flag, value]);
            }
        }
        if context.judging.settings().default_stack {
            words.push("--default-stack");
        }
        words.extend(flags);
        context.global.steps().command(&words)
    }

    /// Whether the command line names just one solution itself. A folder that holds one does not.
    pub fn names_one_alone(&self, candidates: &[Candidate]) -> bool {
        match (&self.paths[..], candidates) {
            ([], [_]) => true,
            ([path], [only]) => self.shard.is_none() && only.name == short_path(path),
            _ => false,
        }
    }
}
