//! Workers that have loaded their driver, and wait for a solution.

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::{SPARE_VARIABLE, copy_contents, inodes};
use crate::diagnostic::Result;
use crate::language::cache::write_file;
use crate::sandbox::{Invocation, Policy, Process, Scratch, explain_foreign_mount};

thread_local! {
    static SPARES: RefCell<Vec<Spare>> = const { RefCell::new(Vec::new()) };
    static KEEPS_ONE_READY: Cell<bool> = const { Cell::new(false) };
}

/// A worker, as it would be started without spares.
pub struct Wanted<'a> {
    pub invocation: Invocation,
    pub policy: &'a Policy,
    /// The build that holds the solution.
    pub build: &'a Path,
    /// The folder within that build that holds the driver, if it is there.
    pub driver_folder: Option<&'a str>,
}

struct Spare {
    process: Process,
    /// It stands for the solution's build. The process can only read it.
    folder: Scratch,
    start: Start,
}

/// All that a worker has been given by the time that it turns to the solution.
#[derive(PartialEq)]
struct Start {
    invocation: Invocation,
    policy: Policy,
    inodes: Vec<Option<u64>>,
    /// The driver's files within the solution's build, by their paths there.
    driver_files: Vec<(PathBuf, Vec<u8>)>,
}

impl Start {
    /// How the `wanted` worker would start if its build lay in `folder`.
    fn of(wanted: &Wanted<'_>, folder: &Path) -> Option<Self> {
        let build = wanted.build;
        let (old, new) = (plain_text(build)?, plain_text(folder)?);
        let mut invocation = wanted.invocation.clone();
        for argument in &mut invocation.args {
            *argument = argument.replace(old, new);
        }
        let mut policy = wanted.policy.clone();
        for path in policy.readable.iter_mut().filter(|path| *path == build) {
            folder.clone_into(path);
        }
        let driver_files = match wanted.driver_folder {
            Some(name) => read_files(build, name).ok()?,
            None => Vec::new(),
        };
        Some(Self { inodes: inodes(&invocation, &policy), invocation, policy, driver_files })
    }
}

/// Starts `count` workers like `model`.
pub fn start(model: &Wanted<'_>, count: usize) -> Result<()> {
    for _ in 0..count {
        let folder = Scratch::new()?;
        let Some(start) = Start::of(model, folder.path()) else { break };
        for (name, content) in &start.driver_files {
            write_file(folder.path(), name, content)?;
        }
        let invocation = start.invocation.clone().env(SPARE_VARIABLE, "1");
        let process = Process::start(invocation, start.policy.clone())?;
        SPARES.with_borrow_mut(|spares| spares.push(Spare { process, folder, start }));
    }
    Ok(())
}

pub fn are_waiting() -> bool {
    SPARES.with_borrow(|spares| !spares.is_empty())
}

/// From now until [`dismiss`], each worker that this thread starts is followed by a spare like it.
pub fn keep_one_ready() {
    KEEPS_ONE_READY.set(true);
}

/// Starts the spare that [`keep_one_ready`] asks for, unless one that fits is waiting already.
pub fn follow(started: &Wanted<'_>) {
    if KEEPS_ONE_READY.get() && oldest_that_fits(started).is_none() {
        // Without it, the next worker only takes longer to start.
        let _ = start(started, 1);
    }
}

pub fn dismiss() {
    SPARES.take();
    KEEPS_ONE_READY.set(false);
}

/// A spare that has been told to load the solution, if one fits, and the folder that it runs from.
pub fn take(wanted: &Wanted<'_>) -> Option<(Process, Scratch)> {
    let at = oldest_that_fits(wanted)?;
    let Spare { mut process, folder, .. } = SPARES.with_borrow_mut(|spares| spares.remove(at));
    // The temporary folder may lie where a contained process is refused even what it was granted.
    let is_unreadable =
        wanted.policy.contained && explain_foreign_mount(&[folder.path().to_owned()]).is_some();
    if is_unreadable || process.has_ended() {
        return None;
    }
    copy_contents(wanted.build, folder.path(), wanted.driver_folder).ok()?;
    process.send(b"\n");
    Some((process, folder))
}

/// The place of the spare that fits and has had the most time to start.
fn oldest_that_fits(wanted: &Wanted<'_>) -> Option<usize> {
    let fits =
        |spare: &Spare| Start::of(wanted, spare.folder.path()).as_ref() == Some(&spare.start);
    SPARES.with_borrow(|spares| spares.iter().position(fits))
}

/// The path as text, unless it would be spelt in another way within JSON or a list of paths.
fn plain_text(path: &Path) -> Option<&str> {
    let is_special = |letter: char| letter.is_control() || matches!(letter, '"' | '\\' | ':');
    path.to_str().filter(|text| !text.contains(is_special))
}

/// The files in the subfolder `name` of a `build`, by their paths in the build.
fn read_files(build: &Path, name: &str) -> io::Result<Vec<(PathBuf, Vec<u8>)>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(build.join(name)).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(build).map_err(io::Error::other)?;
            files.push((path.to_owned(), fs::read(entry.path())?));
        }
    }
    Ok(files)
}
