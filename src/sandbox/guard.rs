//! Leaving nothing behind, however the judge ends.
//!
//! Every child and every temporary folder is made here, and the watchdog is told of it.

use std::fs::{self, Permissions};
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rustix::io::retry_on_intr;
use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpid};

use super::watchdog::{Message, WATCH, remove_tree};
use crate::diagnostic::{OrFail, Result};

/// An interrupt takes this lock and never gives it back. Other threads stop at their next use of a
/// process, so none can mistake a worker that the clean-up killed for a crashed solution.
static GUARD: Mutex<Option<Guard>> = Mutex::new(None);

struct Guard {
    /// It is `None` until [`before_watchdog`] has started it. Its messages wait in their pipe.
    watchdog: Option<Child>,
    messages: PipeWriter,
    root: PathBuf,
    /// How many scratch folders were made in `root`. Each is named by its number.
    folder_count: usize,
    /// The child that was killed last and has not been waited for.
    dying: Option<Pid>,
}

fn lock() -> MutexGuard<'static, Option<Guard>> {
    GUARD.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Guard {
    /// A guard that has no watchdog yet, and the end of the pipe that its watchdog is to read.
    fn new() -> Result<(Self, PipeReader)> {
        let (unread, messages) = io::pipe().cannot("make a pipe")?;
        let root = private_folder_in(&std::env::temp_dir())?.keep();
        Ok((Self { watchdog: None, messages, root, folder_count: 0, dying: None }, unread))
    }

    fn start() -> Result<Self> {
        let (mut guard, unread) = Self::new()?;
        guard.start_watchdog(unread).inspect_err(|_| _ = remove_tree(&guard.root))?;
        Ok(guard)
    }

    fn start_watchdog(&mut self, messages: PipeReader) -> Result<()> {
        let watchdog = own_binary()?
            .args([WATCH.as_ref(), self.root.as_path()])
            .process_group(0)
            .stdin(messages)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .cannot("start the watchdog")?;
        self.watchdog = Some(watchdog);
        Ok(())
    }

    fn notify_watchdog(&mut self, message: &Message) {
        if let Ok(line) = serde_json::to_string(message) {
            // With the watchdog gone, the judge still ends its own processes.
            let _ = self.messages.write_all(format!("{line}\n").as_bytes());
        }
    }

    /// Closing the watchdog's pipe is its signal to clean up.
    fn end(self) {
        reap(self.dying);
        drop(self.messages);
        let status = self.watchdog.and_then(|mut watchdog| watchdog.wait().ok());
        if !status.is_some_and(|status| status.success()) {
            remove_tree(&self.root);
        }
    }
}

fn private_folder_in(parent: &Path) -> Result<tempfile::TempDir> {
    let made = parent.canonicalize().and_then(|parent| {
        let private = Permissions::from_mode(0o700);
        tempfile::Builder::new().prefix("gridjudge-").permissions(private).tempdir_in(parent)
    });
    made.cannot_at("create a temporary folder in", parent)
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
    let guard = match slot.take() {
        Some(running) => running,
        None => Guard::start()?,
    };
    action(slot.insert(guard))
}

/// Runs `start`, and only then starts the watchdog, which would compete with it for a core. `start`
/// must be quick, and may only start children that wait for the judge and end when it is gone.
pub fn before_watchdog(start: impl FnOnce()) -> Result<()> {
    let mut unread = None;
    if let slot @ None = &mut *lock() {
        let (guard, pipe) = Guard::new()?;
        *slot = Some(guard);
        unread = Some(pipe);
    }
    start();
    unread.map_or(Ok(()), |pipe| with_guard(|guard| guard.start_watchdog(pipe)))
}

/// Starts `command` as a process group that the watchdog knows of.
pub fn spawn(command: &mut Command) -> Result<Child> {
    with_guard(|guard| {
        let child = command.process_group(0).spawn().cannot("start a process")?;
        guard.notify_watchdog(&Message::Started { group: child.id() });
        Ok(child)
    })
}

/// Has the watchdog stop a child whose resident size passes `memory_kb`.
pub fn stop_above(child: &Child, memory_kb: u64) {
    if let Some(guard) = lock().as_mut() {
        guard.notify_watchdog(&Message::MemoryCeiling { group: child.id(), memory_kb });
    }
}

/// Has the watchdog stop a child once it has used `more` CPU time than it has by now.
pub fn allow_cpu(child: &Child, more: Duration) {
    if let Some(guard) = lock().as_mut() {
        guard.notify_watchdog(&Message::CpuAllowance { group: child.id(), more });
    }
}

/// Ends a child's whole group. Call it before the child is reaped, while its number is still its
/// own.
pub fn kill(child: &Child) {
    let mut guard = lock();
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    if let Some(guard) = guard.as_mut() {
        guard.notify_watchdog(&Message::Ended { group: child.id() });
    }
}

/// Takes over the wait for a child that has been killed, and waits for the one before it instead.
pub fn reap_later(child: &Child) {
    let this = Pid::from_child(child);
    let due = lock().as_mut().map_or(Some(this), |guard| guard.dying.replace(this));
    reap(due);
}

fn reap(child: Option<Pid>) {
    if child.is_some() {
        let _ = retry_on_intr(|| waitpid(child, WaitOptions::empty()));
    }
}

/// Cleans up. No child or scratch folder may still be in use.
pub fn finish() {
    if let Some(guard) = lock().take() {
        guard.end();
    }
}

/// Cleans up after an interrupt, and keeps every other thread from going on with a process.
pub fn finish_after_interrupt() {
    let mut held = lock();
    if let Some(guard) = held.take() {
        guard.end();
    }
    std::mem::forget(held);
}

/// Runs `action`, which must start no process, with Ctrl-C put off until it is done.
pub fn uninterrupted<T>(action: impl FnOnce() -> T) -> T {
    let _held = lock();
    action()
}

/// An empty folder that goes away with this value, or with the judge.
#[derive(Debug)]
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        with_guard(|guard| {
            guard.folder_count += 1;
            let path = guard.root.join(guard.folder_count.to_string());
            fs::create_dir(&path).cannot_at("create", &path)?;
            Ok(Self(path))
        })
    }

    /// Makes the folder in `parent`, for a program that cannot see the usual temporary folder.
    pub fn within(parent: &Path) -> Result<Self> {
        fs::create_dir_all(parent).cannot_at("create", parent)?;
        with_guard(|guard| {
            let path = private_folder_in(parent)?.keep();
            guard.notify_watchdog(&Message::Folder(path.clone()));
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
