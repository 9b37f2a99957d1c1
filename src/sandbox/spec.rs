//! What is to be started, and what it may do.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// The usual size of the main thread's stack.
const DEFAULT_STACK_MB: u64 = 8;

/// A program and what it is started with.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invocation {
    pub program: PathBuf,
    pub args: Vec<String>,
    pub env: Vec<(String, String)>,
    /// The main thread's stack, if it is not to be the usual 8 MB.
    pub stack_mb: Option<u64>,
    /// What it prints goes nowhere.
    pub muted: bool,
    /// Run this program of those built into the binary, and not `program`.
    pub embedded: Option<usize>,
}

impl Invocation {
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self { program: program.into(), ..Self::default() }
    }

    pub(super) fn stack_bytes(&self) -> u64 {
        self.stack_mb.unwrap_or(DEFAULT_STACK_MB) << 20
    }

    pub fn arg(mut self, arg: impl AsRef<OsStr>) -> Self {
        self.args.push(arg.as_ref().to_string_lossy().into_owned());
        self
    }

    pub fn args(self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        args.into_iter().fold(self, Self::arg)
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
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
    /// One of the user's own tools, asked about itself: not contained, and in the user's
    /// environment.
    Tool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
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

    pub fn uncontained(role: Role) -> Self {
        Self::new(role, false)
    }

    /// The same for a process that starts in `folder`, and may change no other.
    pub fn in_folder(self, folder: &Path) -> Self {
        Self { writable: vec![folder.to_owned()], folder: Some(folder.to_owned()), ..self }
    }
}

/// All that a launcher is told.
#[derive(Serialize, Deserialize)]
pub struct LaunchSpec {
    pub invocation: Invocation,
    pub policy: Policy,
    pub scratch: PathBuf,
    pub judge_pid: u32,
}
