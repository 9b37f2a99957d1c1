//! Where `grade` reads and writes, and keeping the two apart.

use std::fs;
use std::path::{Path, PathBuf};

use super::Args;
use crate::course::{Download, ResultStore, WhoseWork};
use crate::diagnostic::text::short_path;
use crate::diagnostic::{Diagnostic, OrFail, Result};
use crate::language::cache;
use crate::problem::Workspace;
use crate::sandbox::Scratch;

/// Opens the download, without those of the teacher's own files that lie in it.
pub fn download(
    args: &Args,
    whose_work: WhoseWork,
    workspace: &Workspace,
    slugs: &[&str],
) -> Result<Download> {
    refuse_to_overwrite(args)?;
    let mut own: Vec<PathBuf> =
        args.roster.iter().chain(&args.out).chain(&args.merge).cloned().collect();
    if let Some(root) = workspace.root() {
        own.extend(["problems", "solutions"].map(|top| root.join(top)));
    }
    let excluded: Vec<PathBuf> = own.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let download = Download::open(&args.path, whose_work, &excluded, slugs)?;
    if download.is_empty() {
        let error =
            Diagnostic::new(format!("there are no submissions in {}", short_path(&args.path)));
        return Err(error.help("name the download, which has a file or a folder for each student"));
    }
    Ok(download)
}

fn refuse_to_overwrite(args: &Args) -> Result<()> {
    let Some(out) = &args.out else { return Ok(()) };
    let is_same = |first: &Path, second: &Path| {
        first.canonicalize().is_ok_and(|first| second.canonicalize().is_ok_and(|it| it == first))
    };
    if is_same(out, &args.path) {
        let error = Diagnostic::new("--out is the download itself");
        return Err(error.help("name another folder, which may lie inside it"));
    }
    let is_written = |roster: &&PathBuf| {
        ["gradebook.csv", "marks.csv"].iter().any(|name| is_same(&out.join(name), roster))
    };
    if let Some(roster) = args.roster.as_ref().filter(is_written) {
        let error = Diagnostic::new(format!("--out would write over {}", short_path(roster)));
        return Err(error.help("give the roster another name, or name another folder"));
    }
    Ok(())
}

/// The folder that holds a run's finished results.
pub enum ResultsFolder {
    /// With `--out`, the results stay beside the reports.
    Reports(PathBuf),
    /// Otherwise they are in the cache until the run is finished.
    Cache(PathBuf),
    /// There is no cache, so a run cannot be resumed.
    Temporary(Scratch),
}

impl ResultsFolder {
    pub fn of(args: &Args) -> Result<Self> {
        if let Some(out) = &args.out {
            return Ok(Self::Reports(out.clone()));
        }
        let Some(root) = cache::root() else { return Scratch::new().map(Self::Temporary) };
        let download = args.path.canonicalize().cannot_at("read", &args.path)?;
        let run = format!("{} {:?} {:?}", download.display(), args.problems, args.shard);
        Ok(Self::Cache(root.join("grading").join(cache::digest([run]))))
    }

    pub fn store(&self, args: &Args) -> Result<ResultStore> {
        let folder = match self {
            Self::Reports(folder) | Self::Cache(folder) => folder,
            Self::Temporary(scratch) => scratch.path(),
        };
        let mut store = ResultStore::open(folder, &args.merge)?;
        if args.fresh {
            store.ignore_earlier_results();
        }
        Ok(store)
    }

    pub fn can_resume(&self) -> bool {
        !matches!(self, Self::Temporary(_))
    }

    /// Call it when the run is finished.
    pub fn close(self) {
        if let Self::Cache(folder) = self {
            // Results that stay behind do no harm.
            let _ = fs::remove_dir_all(folder);
        }
    }
}
