//! Leaving nothing behind, however the judge ends.
//!
//! A watchdog process learns of every process group through a pipe. When the pipe closes, because
//! the judge finished, was interrupted or was killed, it ends the groups that are left and removes
//! the temporary folder.

use std::collections::HashSet;
use std::fs::{self, Permissions};
use std::io::{self, BufRead, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::SIGINT;
use signal_hook::iterator::Signals;

use crate::diagnostic::{OrFail, Result};

pub const WATCH: &str = "__watch";

/// An interrupt takes this lock and never gives it back. Other threads stop at their next use of a
/// process, so none can mistake a worker that the clean-up killed for a crashed solution.
static GUARD: Mutex<Option<Guard>> = Mutex::new(None);

struct Guard {
    watchdog: Child,
    root: PathBuf,
    folders: usize,
}

fn lock() -> MutexGuard<'static, Option<Guard>> {
    GUARD.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Guard {
    fn start() -> Result<Self> {
        let temp = std::env::temp_dir();
        let made = temp.canonicalize().and_then(|temp| {
            let private = Permissions::from_mode(0o700);
            tempfile::Builder::new().prefix("gridjudge-").permissions(private).tempdir_in(temp)
        });
        let root = made.cannot_at("create a temporary folder in", &temp)?;
        let watchdog = own_binary()?
            .args([WATCH.as_ref(), root.path()])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .cannot("start the watchdog")?;
        Ok(Self { watchdog, root: root.keep(), folders: 0 })
    }

    /// A positive number adds a process group, and a negative one takes it off again.
    fn tell(&mut self, group: i64) {
        if let Some(pipe) = &mut self.watchdog.stdin {
            // With the watchdog gone, the judge still ends its own processes.
            let _ = pipe.write_all(format!("{group}\n").as_bytes());
        }
    }

    fn end(mut self) {
        if !self.watchdog.wait().is_ok_and(|status| status.success()) {
            remove_tree(&self.root);
        }
    }
}

/// A command for this very binary, even if the file has been replaced since it started.
pub fn own_binary() -> Result<Command> {
    let running = Path::new("/proc/self/exe");
    let path = if running.exists() {
        running.to_owned()
    } else {
        std::env::current_exe().cannot("find this program")?
    };
    let mut command = Command::new(path);
    command.arg0("gridjudge");
    Ok(command)
}

fn with_guard<T>(action: impl FnOnce(&mut Guard) -> Result<T>) -> Result<T> {
    let mut slot = lock();
    let guard = slot.take().map_or_else(Guard::start, Ok)?;
    action(slot.insert(guard))
}

/// Starts `command` as a process group that the watchdog knows of.
pub fn spawn(command: &mut Command) -> Result<Child> {
    with_guard(|guard| {
        let child = command.process_group(0).spawn().cannot("start a process")?;
        guard.tell(child.id().into());
        Ok(child)
    })
}

/// Ends a child's whole group. Call it before the child is reaped, while its number is still its
/// own.
pub fn kill(child: &Child) {
    let mut guard = lock();
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    if let Some(guard) = guard.as_mut() {
        guard.tell(-i64::from(child.id()));
    }
}

/// Cleans up. Call it last.
pub fn finish() {
    if let Some(guard) = lock().take() {
        guard.end();
    }
}

/// Makes Ctrl-C clean up and exit with status 130, unless it is meant for an attached program.
pub fn catch_interrupt() -> Result<()> {
    let mut signals = Signals::new([SIGINT]).cannot("listen for Ctrl-C")?;
    std::thread::spawn(move || {
        if signals.forever().any(|_| !super::attached::takes_interrupt()) {
            let mut held = lock();
            if let Some(guard) = held.take() {
                guard.end();
            }
            std::process::exit(130);
        }
    });
    Ok(())
}

/// Runs `action`, which must start no process, with Ctrl-C put off until it is done.
pub fn uninterrupted<T>(action: impl FnOnce() -> T) -> T {
    let _held = lock();
    action()
}

/// The life of the watchdog.
pub fn watch(root: &Path) {
    let mut groups = HashSet::new();
    for number in io::stdin().lock().lines().map_while(|line| line.ok()?.parse::<i32>().ok()) {
        match number > 0 {
            true => groups.insert(number),
            false => groups.remove(&-number),
        };
    }
    for group in groups.into_iter().filter_map(Pid::from_raw) {
        let _ = kill_process_group(group, Signal::KILL);
    }
    // A process that is still dying may yet write a file.
    for _ in 0..100 {
        if remove_tree(root) {
            break;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Removes a folder even if a solution made parts of it unreadable. False if something is left.
fn remove_tree(root: &Path) -> bool {
    if fs::remove_dir_all(root).is_ok() {
        return true;
    }
    let mut folders = vec![root.to_owned()];
    while let Some(folder) = folders.pop() {
        let _ = fs::set_permissions(&folder, Permissions::from_mode(0o700));
        let entries = folder.read_dir().into_iter().flatten().flatten();
        folders
            .extend(entries.filter(|e| e.file_type().is_ok_and(|t| t.is_dir())).map(|e| e.path()));
    }
    fs::remove_dir_all(root).is_ok() || !root.exists()
}

/// An empty folder that goes away with this value, or with the judge.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        with_guard(|guard| {
            guard.folders += 1;
            let path = guard.root.join(guard.folders.to_string());
            fs::create_dir(&path).cannot_at("create", &path)?;
            Ok(Self(path))
        })
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove_tree(&self.0);
    }
}
