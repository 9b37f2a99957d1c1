//! Runtimes and compilers that are started ahead of their work: before a save under `--watch`,
//! while the judge reads a file and its cases, or while another worker helps to explain a failure.
//!
//! A spare is contained and limited like the process that it stands in for, and is used only once.
//! What a process may read is fixed when it starts, and the next build does not exist by then. So
//! each spare gets a folder of its own, and the build is copied there. Work for which no spare fits
//! gets a new process.
//!
//! A process must end on the thread that started it, so each thread has its own spares.

pub mod compiler;
pub mod worker;

use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::{fs, io};

use walkdir::WalkDir;

use crate::sandbox::{Invocation, Policy};

/// The variable that tells a driver or a compiler's script that it is a spare.
const SPARE_VARIABLE: &str = "GRIDJUDGE_SPARE";

/// Ends the spares that have not been used.
pub fn dismiss() {
    compiler::dismiss();
    worker::dismiss();
}

/// Which files a process is started from and may read. Its rights are tied to those very files,
/// and not to others that take their paths, as after the cache was emptied.
fn inodes(invocation: &Invocation, policy: &Policy) -> Vec<Option<u64>> {
    let paths = policy.readable.iter().chain([&invocation.program]);
    paths.map(|path| Some(path.metadata().ok()?.ino())).collect()
}

/// Copies the files and folders below `from` into `to`, but for the one at its top that is called
/// `left_out`.
fn copy_contents(from: &Path, to: &Path, left_out: Option<&str>) -> io::Result<()> {
    let left_out = left_out.map(|name| from.join(name));
    let walk = WalkDir::new(from).min_depth(1).into_iter();
    for entry in walk.filter_entry(|entry| Some(entry.path()) != left_out.as_deref()) {
        let entry = entry?;
        let target = to.join(entry.path().strip_prefix(from).map_err(io::Error::other)?);
        if entry.file_type().is_file() {
            fs::copy(entry.path(), target)?;
        } else if !entry.file_type().is_dir() {
            // The judge must not follow a link that a contained process may have made.
            return Err(io::Error::other("a build holds something that is no file or folder"));
        } else if !target.is_dir() {
            fs::create_dir(target)?;
        }
    }
    Ok(())
}
