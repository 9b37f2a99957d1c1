//! Contained processes that never outlive the judge. Knows nothing of problems or languages.
//!
//! Every process starts as a second copy of this binary, the launcher, which contains itself and
//! then becomes the program. That keeps all the work out of the gap between `fork` and `exec`.

#![allow(unsafe_code)]

mod attached;
mod capture;
mod guard;
mod launcher;
#[cfg(target_os = "linux")]
mod linux;
mod process;
mod usage;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub use attached::run_attached;
pub use capture::Capture;
pub use guard::{Scratch, catch_interrupt, finish, uninterrupted};
pub use launcher::hidden_command;
pub use process::{Exit, Process};
pub use usage::{Usage, resident_kb, usage};

/// A program and what it is started with.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Invocation {
    pub program: PathBuf,
    pub args: Vec<String>,
    pub env: Vec<(String, String)>,
    /// The main thread's stack, if it is not to be the usual 8 MB.
    pub stack_mb: Option<u64>,
    /// Run this program of those built into the binary, and not `program`.
    pub embedded: Option<usize>,
}

impl Invocation {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    pub fn arg(mut self, arg: impl AsRef<std::ffi::OsStr>) -> Self {
        self.args.push(arg.as_ref().to_string_lossy().into_owned());
        self
    }

    pub fn args(self, args: impl IntoIterator<Item = impl AsRef<std::ffi::OsStr>>) -> Self {
        args.into_iter().fold(self, Self::arg)
    }

    pub fn env(mut self, name: &str, value: impl AsRef<std::ffi::OsStr>) -> Self {
        self.env.push((name.to_owned(), value.as_ref().to_string_lossy().into_owned()));
        self
    }
}

/// What a process is for, which decides what it may do and how it is spoken to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// A solution under a driver: requests on descriptor 3, answers on 4, prints on 1 and 2.
    Worker,
    /// A solution that uses standard input and output itself.
    Filter,
    /// A compiler. It may start processes.
    Compiler,
    /// One of the user's own tools, asked about itself: not contained, and in the user's environment.
    Tool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Policy {
    pub role: Role,
    /// Without this only the limits, the cleared environment and the clean-up remain.
    pub contained: bool,
    /// Files and folders that it may read and run, besides the system's libraries.
    pub readable: Vec<PathBuf>,
    /// Folders that it may change, besides its scratch folder.
    pub writable: Vec<PathBuf>,
    /// Where it starts, if not in its scratch folder.
    pub folder: Option<PathBuf>,
}

impl Policy {
    pub fn new(role: Role, contained: bool) -> Self {
        Self { role, contained, readable: Vec::new(), writable: Vec::new(), folder: None }
    }
}

/// The layers of containment that this machine really enforces.
#[derive(Debug, Clone, Copy, Default)]
pub struct Protection {
    /// Landlock's version, if it is in force.
    pub landlock: Option<i32>,
    pub seccomp: bool,
}

impl Protection {
    pub fn detect() -> Self {
        #[cfg(target_os = "linux")]
        return linux::detect();
        #[cfg(not(target_os = "linux"))]
        Self::default()
    }

    /// One line on what is missing, if anything is.
    pub fn warning(self) -> Option<&'static str> {
        match (self.landlock.is_some(), self.seccomp) {
            (true, true) => None,
            (false, true) => {
                Some("Landlock is not available here, so solutions can read and write your files")
            }
            (true, false) => Some(
                "seccomp is not available here, so solutions can use the network and start processes",
            ),
            (false, false) => Some(
                "solutions are not contained on this system: only time, memory and output are limited",
            ),
        }
    }
}
